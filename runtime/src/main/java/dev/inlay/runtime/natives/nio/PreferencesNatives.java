package dev.inlay.runtime.natives.nio;

import dev.inlay.runtime.host.HostFiles.Use;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.natives.io.IntArrays;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The lock files and permissions of {@code java.util.prefs}, which reports errors by number. */
@NativesOf("java/util/prefs/FileSystemPreferences")
public final class PreferencesNatives {
  private PreferencesNatives() {}

  /** Gives a descriptor and 0, or 0 and an error number. */
  @Native
  public static @Ref long lockFile0(VmThread thread, String name, int mode, boolean shared) {
    DescriptorTable table = DescriptorTable.of(thread);
    int flags = shared ? 0 : UnixFile.O_WRONLY | UnixFile.O_CREAT;
    int[] result =
        HostCalls.IO.get(
            thread,
            () -> {
              try {
                Path path = NativePaths.checked(thread, Path.of(name), UnixFile.use(flags));
                return new int[] {table.add(locked(UnixFile.open(path, flags, mode), shared)), 0};
              } catch (IOException e) {
                return new int[] {0, Objects.requireNonNullElse(Errno.of(e), Errno.EIO).number};
              }
            });
    return IntArrays.create(thread, result);
  }

  @Native
  public static int unlockFile0(VmThread thread, int fd) {
    DescriptorTable table = DescriptorTable.of(thread);
    return HostCalls.succeeds(thread, () -> table.close(fd)) ? 0 : Errno.EIO.number;
  }

  @Native
  public static int chmod(VmThread thread, String name, int mode) {
    return HostCalls.succeeds(
            thread,
            () ->
                Files.setAttribute(
                    NativePaths.checked(thread, Path.of(name), Use.WRITE), "unix:mode", mode))
        ? 0
        : Errno.EPERM.number;
  }

  private static UnixFile locked(UnixFile file, boolean shared) throws IOException {
    boolean isLocked = false;
    try {
      isLocked = file.lock(0, Long.MAX_VALUE, shared, false);
    } finally {
      if (!isLocked) {
        file.close();
      }
    }
    if (!isLocked) {
      throw Errno.EAGAIN.exception();
    }
    return file;
  }
}
