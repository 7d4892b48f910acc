package dev.inlay.runtime.natives.nio;

import static dev.inlay.runtime.natives.nio.UnixCalls.UNIX;

import dev.inlay.runtime.host.HostFiles.Use;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.natives.io.NativeText;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The system calls of {@code java.nio.file} that open, list, create and remove files. */
@NativesOf("sun/nio/fs/UnixNativeDispatcher")
public final class UnixFileNatives {
  private static final int X_OK = 1;
  private static final int W_OK = 2;
  private static final int R_OK = 4;
  private static final int AT_REMOVEDIR = 0x200;

  private UnixFileNatives() {}

  /** Claims each capability that the library has a bit for. Their numbers differ by release. */
  @Native
  public static int init(VmThread thread) {
    VmClass type = thread.bootClass("sun/nio/fs/UnixNativeDispatcher");
    int capabilities = 0;
    for (VmField field : type.fields) {
      if (field.name.startsWith("SUPPORTS_")) {
        capabilities |= field.getInt(type.mirror());
      }
    }
    return capabilities;
  }

  @Native
  public static byte[] getcwd() {
    return NativePaths.toBytes(Path.of("").toAbsolutePath());
  }

  @Native
  public static byte[] strerror(int errno) {
    return NativeText.encode(Errno.describe(errno));
  }

  @Native
  public static int open0(VmThread thread, @Address long path, int flags, int mode) {
    DescriptorTable table = DescriptorTable.of(thread);
    return table.add(
        UNIX.get(
            thread,
            () -> UnixFile.open(NativePaths.at(thread, path, UnixFile.use(flags)), flags, mode)));
  }

  @Native
  public static int openat0(VmThread thread, int fd, @Address long name, int flags, int mode) {
    UnixFile directory = file(thread, fd);
    Use use = UnixFile.use(flags);
    return DescriptorTable.of(thread)
        .add(
            UNIX.get(
                thread, () -> directory.openAt(entry(thread, directory, name, use), flags, mode)));
  }

  @Native
  public static int dup(VmThread thread, int fd) {
    return DescriptorTable.of(thread).add(file(thread, fd).share());
  }

  @Native
  public static void close0(VmThread thread, int fd) {
    DescriptorTable table = DescriptorTable.of(thread);
    UNIX.run(thread, () -> table.close(fd));
  }

  @Native({"read", "read0"})
  public static int read(VmThread thread, int fd, @Address long buffer, int length) {
    DescriptorTable table = DescriptorTable.of(thread);
    return UNIX.get(
        thread,
        () -> {
          int count = table.get(fd).read(Memory.asBuffer(buffer, length));
          if (count == 0 && length > 0) {
            throw Errno.EAGAIN.exception();
          }
          return Math.max(count, 0);
        });
  }

  @Native({"write", "write0"})
  public static int write(VmThread thread, int fd, @Address long buffer, int length) {
    DescriptorTable table = DescriptorTable.of(thread);
    return UNIX.get(thread, () -> table.get(fd).write(Memory.asBuffer(buffer, length)));
  }

  /** A directory stream is known by the number of its descriptor. */
  @Native
  public static long opendir0(VmThread thread, @Address long path) {
    return fdopendir(thread, open0(thread, path, 0, 0));
  }

  @Native
  public static long fdopendir(VmThread thread, int fd) {
    UNIX.run(thread, file(thread, fd)::openDirectory);
    return fd;
  }

  @Native({"readdir", "readdir0"})
  public static byte @Nullable [] readdir(VmThread thread, long directory) {
    return UNIX.find(thread, file(thread, (int) directory)::nextEntry);
  }

  @Native
  public static void closedir(VmThread thread, long directory) {
    close0(thread, (int) directory);
  }

  @Native
  public static void mkdir0(VmThread thread, @Address long path, int mode) {
    UNIX.run(
        thread, () -> Files.createDirectory(written(thread, path), UnixFile.initialMode(mode)));
  }

  /** The host cannot make devices or named pipes, which the library does only to copy one. */
  @Native
  public static void mknod0(VmThread thread, @Address long path, int mode, long device) {
    UNIX.run(
        thread,
        () -> {
          throw Errno.ENOSYS.exception();
        });
  }

  @Native
  public static void rmdir0(VmThread thread, @Address long path) {
    UNIX.run(thread, () -> remove(written(thread, path), true));
  }

  @Native
  public static void unlink0(VmThread thread, @Address long path) {
    UNIX.run(thread, () -> remove(written(thread, path), false));
  }

  @Native
  public static void unlinkat0(VmThread thread, int fd, @Address long name, int flags) {
    UnixFile directory = file(thread, fd);
    UNIX.run(
        thread,
        () -> {
          Path entry = entry(thread, directory, name, Use.WRITE);
          if ((flags & AT_REMOVEDIR) != 0) {
            directory.secure().deleteDirectory(entry);
          } else {
            directory.secure().deleteFile(entry);
          }
        });
  }

  @Native
  public static void rename0(VmThread thread, @Address long from, @Address long to) {
    UNIX.run(
        thread,
        () ->
            Files.move(written(thread, from), written(thread, to), StandardCopyOption.ATOMIC_MOVE));
  }

  @Native
  public static void renameat0(
      VmThread thread, int fromFd, @Address long from, int toFd, @Address long to) {
    UnixFile source = file(thread, fromFd);
    UnixFile target = file(thread, toFd);
    UNIX.run(
        thread,
        () ->
            source
                .secure()
                .move(
                    entry(thread, source, from, Use.WRITE),
                    target.secure(),
                    entry(thread, target, to, Use.WRITE)));
  }

  @Native
  public static void link0(VmThread thread, @Address long existing, @Address long link) {
    UNIX.run(thread, () -> Files.createLink(written(thread, link), written(thread, existing)));
  }

  @Native
  public static void symlink0(VmThread thread, @Address long target, @Address long link) {
    UNIX.run(thread, () -> Files.createSymbolicLink(written(thread, link), NativePaths.at(target)));
  }

  @Native
  public static byte[] readlink0(VmThread thread, @Address long path) {
    return UNIX.get(
        thread,
        () -> NativePaths.toBytes(Files.readSymbolicLink(NativePaths.at(thread, path, Use.READ))));
  }

  @Native
  public static byte[] realpath0(VmThread thread, @Address long path) {
    return UNIX.get(
        thread, () -> NativePaths.toBytes(NativePaths.at(thread, path, Use.READ).toRealPath()));
  }

  @Native
  @Releases(to = 17)
  public static void access0(VmThread thread, @Address long path, int mask) {
    UNIX.run(thread, () -> checkAccess(thread, path, mask));
  }

  @Native("access0")
  @Releases(from = 21)
  public static int tryAccess(VmThread thread, @Address long path, int mask) {
    return UnixCalls.errno(thread, () -> checkAccess(thread, path, mask));
  }

  @Native
  @Releases(to = 17)
  public static boolean exists0(VmThread thread, @Address long path) {
    return HostCalls.orElse(
        thread, false, () -> Files.exists(NativePaths.at(thread, path, Use.READ)));
  }

  static UnixFile file(VmThread thread, int fd) {
    DescriptorTable table = DescriptorTable.of(thread);
    return UNIX.get(thread, () -> table.get(fd, UnixFile.class));
  }

  private static void checkAccess(VmThread thread, @Address long path, int mask)
      throws IOException {
    List<AccessMode> modes = new ArrayList<>();
    if ((mask & R_OK) != 0) {
      modes.add(AccessMode.READ);
    }
    if ((mask & W_OK) != 0) {
      modes.add(AccessMode.WRITE);
    }
    if ((mask & X_OK) != 0) {
      modes.add(AccessMode.EXECUTE);
    }
    Path file = NativePaths.at(thread, path, (mask & W_OK) != 0 ? Use.WRITE : Use.READ);
    file.getFileSystem().provider().checkAccess(file, modes.toArray(new AccessMode[0]));
  }

  private static Path written(VmThread thread, @Address long path) throws IOException {
    return NativePaths.at(thread, path, Use.WRITE);
  }

  private static Path entry(VmThread thread, UnixFile directory, @Address long name, Use use)
      throws IOException {
    Path entry = NativePaths.at(name);
    NativePaths.checked(thread, directory.path().resolve(entry), use);
    return entry;
  }

  /** The host removes either kind, where each system call removes only its own. */
  private static void remove(Path path, boolean asDirectory) throws IOException {
    boolean isDirectory = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
    if (isDirectory != asDirectory && Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      throw (isDirectory ? Errno.EISDIR : Errno.ENOTDIR).exception();
    }
    Files.delete(path);
  }
}
