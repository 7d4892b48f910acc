package dev.inlay.runtime.natives.nio;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.util.Objects;

/** Reports failures as the {@code UnixException} from which the library makes its own. */
final class UnixCalls extends HostCalls {
  static final HostCalls UNIX = new UnixCalls();

  private static final String EXCEPTION = "sun/nio/fs/UnixException";

  private UnixCalls() {}

  /** For the natives that give 0 or an error number. */
  static int errno(VmThread thread, Action action) {
    return UNIX.get(
        thread,
        () -> {
          try {
            action.run();
            return 0;
          } catch (IOException e) {
            return Objects.requireNonNullElse(Errno.of(e), Errno.EIO).number;
          }
        });
  }

  @Override
  protected GuestException translate(VmThread thread, IOException failure) {
    Errno errno = Errno.of(failure);
    if (errno == null) {
      return new GuestException(EXCEPTION, String.valueOf(failure.getMessage()));
    }
    Handle exception = Calls.construct(thread, thread.bootClass(EXCEPTION), "(I)V", errno.number);
    return Throwables.raise(thread, exception.get());
  }
}
