package dev.inlay.runtime.natives.io;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * What a guest's descriptor number stands for. Any method may block, and one that does not apply
 * fails as the system call would. A transfer gives the number of bytes, 0 if a non-blocking
 * descriptor is not ready, or -1 at the end of the input.
 */
public abstract class Descriptor implements Closeable {
  /** The class library's status for "do it another way". */
  public static final int UNSUPPORTED_CASE = -6;

  public static IOException bad() {
    return new IOException("Bad file descriptor");
  }

  public int read(ByteBuffer buffer) throws IOException {
    throw bad();
  }

  public int write(ByteBuffer buffer) throws IOException {
    throw bad();
  }

  /** May fill only the first buffer, as a short read. */
  public long read(ByteBuffer[] buffers) throws IOException {
    return read(buffers[0]);
  }

  public long write(ByteBuffer[] buffers) throws IOException {
    long total = 0;
    for (ByteBuffer buffer : buffers) {
      total += writeFully(buffer);
    }
    return total;
  }

  public final int writeFully(ByteBuffer buffer) throws IOException {
    int length = buffer.remaining();
    while (buffer.hasRemaining()) {
      write(buffer);
    }
    return length;
  }

  /** Writes part of a file to this descriptor without copying it through the guest. */
  public long transferFrom(FileChannel source, long position, long count) throws IOException {
    return UNSUPPORTED_CASE;
  }

  public int available() throws IOException {
    return 0;
  }

  public long skip(long count) throws IOException {
    throw illegalSeek();
  }

  /** The channel that seeks, maps and locks. */
  public FileChannel file() throws IOException {
    throw illegalSeek();
  }

  /** Whether this is known to be no pipe, socket or device. Those have no size. */
  public boolean isRegularFile() throws IOException {
    return file().size() > 0;
  }

  /** Whether a transfer can wait for ever, and then ends only by {@link #signal}. */
  public boolean needsSignal() {
    return false;
  }

  /** Ends the transfers that wait, by closing the host's channel. */
  public void signal() throws IOException {
    file().close();
  }

  public void configureBlocking(boolean blocking) {}

  private static IOException illegalSeek() {
    return new IOException("Illegal seek");
  }
}
