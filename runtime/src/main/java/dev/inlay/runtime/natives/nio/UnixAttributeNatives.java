package dev.inlay.runtime.natives.nio;

import static dev.inlay.runtime.natives.nio.UnixCalls.UNIX;

import dev.inlay.runtime.host.HostFiles.Use;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.natives.io.HostCalls.Query;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The system calls of {@code java.nio.file} that read and change a file's attributes. */
@NativesOf("sun/nio/fs/UnixNativeDispatcher")
public final class UnixAttributeNatives {
  private static final LinkOption[] FOLLOW = UnixFile.linkOptions(true);
  private static final LinkOption[] NOFOLLOW = UnixFile.linkOptions(false);
  private static final int AT_SYMLINK_NOFOLLOW = 0x100;
  private static final int AT_FDCWD = -100;
  private static final int UNCHANGED = -1;
  private static final int S_IFDIR = 0x4000;
  private static final int S_IFREG = 0x8000;

  private UnixAttributeNatives() {}

  @Native
  @Releases(to = 17)
  public static void stat0(VmThread thread, @Address long path, Handle result) {
    stat(thread, named(thread, path, Use.READ), FOLLOW, result);
  }

  @Native("stat0")
  @Releases(from = 21)
  public static int tryStat(VmThread thread, @Address long path, Handle result) {
    Map<String, Object> values = new HashMap<>();
    Query<Path> file = named(thread, path, Use.READ);
    int errno =
        UnixCalls.errno(
            thread, () -> values.putAll(Files.readAttributes(file.get(), FileStatus.ATTRIBUTES)));
    if (errno == 0) {
      FileStatus.store(thread, values, result);
    }
    return errno;
  }

  @Native
  public static void lstat0(VmThread thread, @Address long path, Handle result) {
    stat(thread, named(thread, path, Use.READ), NOFOLLOW, result);
  }

  @Native({"fstat", "fstat0"})
  public static void fstat(VmThread thread, int fd, Handle result) {
    stat(thread, opened(thread, fd, Use.READ), FOLLOW, result);
  }

  @Native
  public static void fstatat0(
      VmThread thread, int fd, @Address long name, int flags, Handle result) {
    stat(thread, below(thread, fd, name, Use.READ), links(flags), result);
  }

  /**
   * The library asks only whether it is a file or a directory, and no exception is made for that.
   */
  @Native
  @Releases(to = 17)
  public static int stat1(VmThread thread, @Address long path) {
    return HostCalls.orElse(
        thread,
        0,
        () -> {
          Path file = NativePaths.at(thread, path, Use.READ);
          if (Files.isRegularFile(file)) {
            return S_IFREG;
          }
          return Files.isDirectory(file) ? S_IFDIR : 0;
        });
  }

  @Native
  public static void chmod0(VmThread thread, @Address long path, int mode) {
    set(thread, named(thread, path, Use.WRITE), FOLLOW, "unix:mode", mode);
  }

  @Native({"fchmod", "fchmod0"})
  public static void fchmod(VmThread thread, int fd, int mode) {
    set(thread, opened(thread, fd, Use.WRITE), FOLLOW, "unix:mode", mode);
  }

  @Native
  @Releases(from = 25)
  public static void fchmodat0(VmThread thread, int fd, @Address long name, int mode, int flags) {
    set(thread, below(thread, fd, name, Use.WRITE), links(flags), "unix:mode", mode);
  }

  /** Linux gives a symbolic link no permissions of its own. */
  @Native
  @Releases(from = 25)
  public static boolean fchmodatNoFollowSupported0() {
    return false;
  }

  @Native
  public static void chown0(VmThread thread, @Address long path, int uid, int gid) {
    setOwner(thread, named(thread, path, Use.WRITE), FOLLOW, uid, gid);
  }

  @Native
  public static void lchown0(VmThread thread, @Address long path, int uid, int gid) {
    setOwner(thread, named(thread, path, Use.WRITE), NOFOLLOW, uid, gid);
  }

  @Native({"fchown", "fchown0"})
  public static void fchown(VmThread thread, int fd, int uid, int gid) {
    setOwner(
        thread,
        opened(thread, fd, Use.WRITE),
        UnixFileNatives.file(thread, fd).linkOptions,
        uid,
        gid);
  }

  @Native
  @Releases(to = 21)
  public static void utimes0(VmThread thread, @Address long path, long access, long modification) {
    setTimes(thread, named(thread, path, Use.WRITE), FOLLOW, micros(access), micros(modification));
  }

  @Native
  @Releases(to = 21)
  public static void lutimes0(VmThread thread, @Address long path, long access, long modification) {
    setTimes(
        thread, named(thread, path, Use.WRITE), NOFOLLOW, micros(access), micros(modification));
  }

  @Native({"futimes", "futimes0"})
  @Releases(to = 21)
  public static void futimes(VmThread thread, int fd, long access, long modification) {
    setTimes(thread, opened(thread, fd, Use.WRITE), FOLLOW, micros(access), micros(modification));
  }

  @Native({"futimens", "futimens0"})
  public static void futimens(VmThread thread, int fd, long access, long modification) {
    setTimes(thread, opened(thread, fd, Use.WRITE), FOLLOW, nanos(access), nanos(modification));
  }

  @Native
  @Releases(from = 25)
  public static void utimensat0(
      VmThread thread, int fd, @Address long name, long access, long modification, int flags) {
    setTimes(
        thread,
        below(thread, fd, name, Use.WRITE),
        links(flags),
        nanos(access),
        nanos(modification));
  }

  @Native
  public static void statvfs0(VmThread thread, @Address long path, Handle result) {
    Map<String, Long> sizes =
        UNIX.get(
            thread,
            () -> {
              FileStore store = Files.getFileStore(NativePaths.at(thread, path, Use.READ));
              long block = store.getBlockSize();
              return Map.of(
                  "f_frsize", block,
                  "f_blocks", store.getTotalSpace() / block,
                  "f_bfree", store.getUnallocatedSpace() / block,
                  "f_bavail", store.getUsableSpace() / block);
            });
    VmClass type = thread.classOf(result.nonNull());
    sizes.forEach((field, size) -> type.field(field).setLong(result.get(), size));
  }

  static Query<Path> opened(VmThread thread, int fd, Use use) {
    UnixFile file = UnixFileNatives.file(thread, fd);
    return () -> NativePaths.checked(thread, file.path(), use);
  }

  private static Query<Path> named(VmThread thread, @Address long path, Use use) {
    return () -> NativePaths.at(thread, path, use);
  }

  /** The file that a name leads to from an open directory, or from the current one. */
  private static Query<Path> below(VmThread thread, int fd, @Address long name, Use use) {
    if (fd == AT_FDCWD) {
      return named(thread, name, use);
    }
    UnixFile directory = UnixFileNatives.file(thread, fd);
    return () -> NativePaths.checked(thread, directory.path().resolve(NativePaths.at(name)), use);
  }

  private static LinkOption[] links(int flags) {
    return (flags & AT_SYMLINK_NOFOLLOW) == 0 ? FOLLOW : NOFOLLOW;
  }

  private static void stat(VmThread thread, Query<Path> file, LinkOption[] links, Handle result) {
    Map<String, Object> values =
        UNIX.get(thread, () -> Files.readAttributes(file.get(), FileStatus.ATTRIBUTES, links));
    FileStatus.store(thread, values, result);
  }

  private static void setOwner(
      VmThread thread, Query<Path> file, LinkOption[] links, int uid, int gid) {
    if (uid != UNCHANGED) {
      set(thread, file, links, "unix:uid", uid);
    }
    if (gid != UNCHANGED) {
      set(thread, file, links, "unix:gid", gid);
    }
  }

  private static void set(
      VmThread thread, Query<Path> file, LinkOption[] links, String attribute, int value) {
    UNIX.run(thread, () -> Files.setAttribute(file.get(), attribute, value, links));
  }

  private static void setTimes(
      VmThread thread,
      Query<Path> file,
      LinkOption[] links,
      FileTime access,
      FileTime modification) {
    UNIX.run(
        thread,
        () ->
            Files.getFileAttributeView(file.get(), BasicFileAttributeView.class, links)
                .setTimes(modification, access, null));
  }

  private static FileTime micros(long time) {
    return FileTime.from(time, TimeUnit.MICROSECONDS);
  }

  private static FileTime nanos(long time) {
    return FileTime.from(time, TimeUnit.NANOSECONDS);
  }
}
