package dev.inlay.runtime.natives.nio;

import static dev.inlay.runtime.natives.nio.UnixCalls.UNIX;

import dev.inlay.runtime.host.HostFiles.Use;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.HostCalls.Query;
import dev.inlay.runtime.natives.io.NativeText;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserDefinedFileAttributeView;

/** Extended attributes. The library, like the host, uses only those of the user's name space. */
@NativesOf("sun/nio/fs/UnixNativeDispatcher")
public final class ExtendedAttributeNatives {
  private static final String NAME_SPACE = "user.";

  private ExtendedAttributeNatives() {}

  /** With no room it gives the size. */
  @Native
  public static int fgetxattr0(
      VmThread thread, int fd, @Address long name, @Address long value, int room) {
    Query<UserDefinedFileAttributeView> view = view(thread, fd, Use.READ);
    return UNIX.get(
        thread,
        () -> {
          int size = view.get().size(name(name));
          if (room != 0 && size > room) {
            throw Errno.ERANGE.exception();
          }
          return room == 0 ? size : view.get().read(name(name), Memory.asBuffer(value, room));
        });
  }

  @Native
  public static void fsetxattr0(
      VmThread thread, int fd, @Address long name, @Address long value, int size) {
    Query<UserDefinedFileAttributeView> view = view(thread, fd, Use.WRITE);
    UNIX.run(thread, () -> view.get().write(name(name), Memory.asBuffer(value, size)));
  }

  @Native
  public static void fremovexattr0(VmThread thread, int fd, @Address long name) {
    Query<UserDefinedFileAttributeView> view = view(thread, fd, Use.WRITE);
    UNIX.run(thread, () -> view.get().delete(name(name)));
  }

  @Native
  public static int flistxattr(VmThread thread, int fd, @Address long list, int room) {
    Query<UserDefinedFileAttributeView> view = view(thread, fd, Use.READ);
    return UNIX.get(
        thread,
        () -> {
          StringBuilder names = new StringBuilder();
          view.get().list().forEach(name -> names.append(NAME_SPACE).append(name).append('\0'));
          byte[] bytes = NativeText.encode(names.toString());
          if (bytes.length > room) {
            throw Errno.ERANGE.exception();
          }
          Memory.write(bytes, 0, bytes.length, list);
          return bytes.length;
        });
  }

  private static Query<UserDefinedFileAttributeView> view(VmThread thread, int fd, Use use) {
    Query<Path> file = UnixAttributeNatives.opened(thread, fd, use);
    return () -> Files.getFileAttributeView(file.get(), UserDefinedFileAttributeView.class);
  }

  private static String name(@Address long address) throws IOException {
    String name = NativeText.at(address);
    if (!name.startsWith(NAME_SPACE)) {
      throw Errno.EOPNOTSUPP.exception();
    }
    return name.substring(NAME_SPACE.length());
  }
}
