package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.thread.Stopped;
import dev.inlay.runtime.thread.VmThread;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.nio.channels.ClosedChannelException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs host operations that may block. The thread counts as stopped meanwhile, so an operation must
 * not touch the guest's heap. Each family of natives has its own way to report a failure.
 */
public class HostCalls {
  /** Reports failures as {@code java.io} and the channels do. */
  public static final HostCalls IO = new HostCalls();

  /** A host operation with a result. */
  public interface Query<T> {
    T get() throws IOException;
  }

  /** A host operation whose result may be null. */
  public interface Search<T> {
    @Nullable T find() throws IOException;
  }

  /** A host operation with no result. */
  public interface Action extends Query<Boolean> {
    void run() throws IOException;

    @Override
    default Boolean get() throws IOException {
      run();
      return true;
    }
  }

  protected HostCalls() {}

  public final <T> T get(VmThread thread, Query<T> query) {
    try {
      return blocked(thread, query);
    } catch (IOException e) {
      throw translate(thread, e);
    }
  }

  public final <T> @Nullable T find(VmThread thread, Search<T> search) {
    return get(thread, () -> Optional.ofNullable(search.find())).orElse(null);
  }

  public final void run(VmThread thread, Action action) {
    get(thread, action);
  }

  /** For natives that report a failure by their result. */
  public static <T> T orElse(VmThread thread, T failure, Query<T> query) {
    try {
      return blocked(thread, query);
    } catch (IOException e) {
      return failure;
    }
  }

  public static boolean succeeds(VmThread thread, Action action) {
    return orElse(thread, false, action);
  }

  /** Makes the guest's exception. The thread is running again, so this may allocate. */
  protected GuestException translate(VmThread thread, IOException failure) {
    String message = failure.getMessage();
    if (failure instanceof ClosedChannelException) {
      return streamClosed();
    } else if (failure instanceof SocketException && "Connection reset".equals(message)) {
      return new GuestException("sun/net/ConnectionResetException", message);
    }
    boolean keepsClass =
        failure instanceof FileNotFoundException
            || failure instanceof SocketException
            || failure instanceof UnknownHostException;
    return new GuestException(
        keepsClass ? failure.getClass().getName().replace('.', '/') : "java/io/IOException",
        message);
  }

  static GuestException streamClosed() {
    return new GuestException("java/io/IOException", "Stream Closed");
  }

  private static <T> T blocked(VmThread thread, Query<T> query) throws IOException {
    thread.block();
    // A pending host interrupt would close the next channel that is used.
    boolean interrupted = Thread.interrupted();
    T result = null;
    try {
      if (thread.vm.termination.hasEnded()) {
        throw new Stopped();
      }
      result = query.get();
      return result;
    } catch (IllegalStateException | IllegalArgumentException | UnsupportedOperationException e) {
      // The host's channels refuse in these ways where the system call would just fail.
      throw new IOException("Invalid argument", e);
    } finally {
      thread.vm.options.host.files().endUse();
      unblock(thread, result);
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** A descriptor that was opened as the machine ended is in no table that would close it. */
  private static void unblock(VmThread thread, @Nullable Object result) {
    try {
      thread.unblock();
    } catch (Stopped e) {
      Object value = result instanceof Optional<?> found ? found.orElse(null) : result;
      if (value instanceof Descriptor descriptor) {
        DescriptorTable.discard(descriptor);
      }
      throw e;
    }
  }
}
