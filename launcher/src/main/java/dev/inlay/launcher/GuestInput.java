package dev.inlay.launcher;

import dev.inlay.runtime.Service;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;

/**
 * A guest's view of one of the host's streams. A thread of its own does the reading, so that the
 * guest's thread can be taken out of a read that ignores interrupts.
 */
final class GuestInput extends InputStream implements Service {
  private final InputStream source;
  private final ExecutorService reader = Executors.newSingleThreadExecutor(GuestInput::newThread);

  GuestInput(InputStream source) {
    this.source = source;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) <= 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    return await(() -> source.read(bytes, offset, length));
  }

  @Override
  public int available() throws IOException {
    return await(source::available);
  }

  @Override
  public void release() {
    reader.shutdownNow();
  }

  private int await(Callable<Integer> operation) throws IOException {
    try {
      return reader.submit(operation).get();
    } catch (InterruptedException | RejectedExecutionException e) {
      throw new InterruptedIOException();
    } catch (ExecutionException e) {
      throw new IOException(Objects.requireNonNull(e.getCause()).getMessage(), e);
    }
  }

  private static Thread newThread(Runnable task) {
    Thread thread = new Thread(task, "inlay-input");
    thread.setDaemon(true);
    return thread;
  }
}
