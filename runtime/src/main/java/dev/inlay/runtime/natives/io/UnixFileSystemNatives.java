package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.host.HostFiles.Use;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The operations of {@code java.io.File}, each done by the host's own. */
@NativesOf("java/io/UnixFileSystem")
public final class UnixFileSystemNatives {
  private static final int EXISTS = 1;
  private static final int REGULAR = 2;
  private static final int DIRECTORY = 4;
  private static final int HIDDEN = 8;

  private static final int ACCESS_WRITE = 2;
  private static final int ACCESS_READ = 4;

  private static final int SPACE_TOTAL = 0;
  private static final int SPACE_USABLE = 2;

  private static final int NAME_MAX = 255;

  private UnixFileSystemNatives() {}

  @Native
  public static String canonicalize0(VmThread thread, String path) {
    return HostCalls.IO.get(thread, () -> file(thread, path, Use.READ).getCanonicalPath());
  }

  @Native
  public static int getBooleanAttributes0(VmThread thread, Handle file) {
    int attributes = 0;
    for (int bit = EXISTS; bit <= DIRECTORY; bit <<= 1) {
      attributes |= hasBooleanAttributes(thread, file, bit) ? bit : 0;
    }
    return attributes;
  }

  /** Replaces a method of the library, because the host needs a system call for each attribute. */
  @Native(replacesBytecode = true)
  public static boolean hasBooleanAttributes(VmThread thread, Handle file, int wanted) {
    return test(
        thread,
        file,
        Use.READ,
        host ->
            ((wanted & EXISTS) == 0 || host.exists())
                && ((wanted & REGULAR) == 0 || host.isFile())
                && ((wanted & DIRECTORY) == 0 || host.isDirectory())
                && ((wanted & HIDDEN) == 0 || host.isHidden()));
  }

  @Native({"checkAccess", "checkAccess0"})
  public static boolean checkAccess(VmThread thread, Handle file, int access) {
    return test(
        thread,
        file,
        access == ACCESS_WRITE ? Use.WRITE : Use.READ,
        host ->
            switch (access) {
              case ACCESS_READ -> host.canRead();
              case ACCESS_WRITE -> host.canWrite();
              default -> host.canExecute();
            });
  }

  @Native({"getLastModifiedTime", "getLastModifiedTime0"})
  public static long getLastModifiedTime(VmThread thread, Handle file) {
    return measure(thread, file, File::lastModified);
  }

  @Native({"getLength", "getLength0"})
  public static long getLength(VmThread thread, Handle file) {
    return measure(thread, file, File::length);
  }

  @Native({"getSpace", "getSpace0"})
  public static long getSpace(VmThread thread, Handle file, int kind) {
    return measure(
        thread,
        file,
        host ->
            switch (kind) {
              case SPACE_TOTAL -> host.getTotalSpace();
              case SPACE_USABLE -> host.getUsableSpace();
              default -> host.getFreeSpace();
            });
  }

  @Native({"setPermission", "setPermission0"})
  public static boolean setPermission(
      VmThread thread, Handle file, int access, boolean enable, boolean ownerOnly) {
    return test(
        thread,
        file,
        Use.WRITE,
        host ->
            switch (access) {
              case ACCESS_READ -> host.setReadable(enable, ownerOnly);
              case ACCESS_WRITE -> host.setWritable(enable, ownerOnly);
              default -> host.setExecutable(enable, ownerOnly);
            });
  }

  @Native({"createFileExclusively", "createFileExclusively0"})
  public static boolean createFileExclusively(VmThread thread, String path) {
    return HostCalls.IO.get(thread, () -> file(thread, path, Use.WRITE).createNewFile());
  }

  @Native
  public static boolean delete0(VmThread thread, Handle file) {
    return test(thread, file, Use.WRITE, File::delete);
  }

  @Native({"list", "list0"})
  public static @Nullable Handle list(VmThread thread, Handle file) {
    String path = path(thread, file);
    Optional<String[]> names =
        HostCalls.orElse(
            thread,
            Optional.empty(),
            () -> Optional.ofNullable(file(thread, path, Use.READ).list()));
    return names.isEmpty() ? null : GuestArrays.ofStrings(thread, Arrays.asList(names.get()));
  }

  @Native({"createDirectory", "createDirectory0"})
  public static boolean createDirectory(VmThread thread, Handle file) {
    return test(thread, file, Use.WRITE, File::mkdir);
  }

  @Native
  public static boolean rename0(VmThread thread, Handle from, Handle to) {
    String source = path(thread, from);
    String target = path(thread, to);
    return HostCalls.orElse(
        thread,
        false,
        () -> file(thread, source, Use.WRITE).renameTo(file(thread, target, Use.WRITE)));
  }

  @Native({"setLastModifiedTime", "setLastModifiedTime0"})
  public static boolean setLastModifiedTime(VmThread thread, Handle file, long time) {
    return test(thread, file, Use.WRITE, host -> host.setLastModified(time));
  }

  @Native({"setReadOnly", "setReadOnly0"})
  public static boolean setReadOnly(VmThread thread, Handle file) {
    return test(thread, file, Use.WRITE, File::setReadOnly);
  }

  /** The host does not show a file system's own limit, so this is that of Linux. */
  @Native
  public static long getNameMax0(@Nullable String path) {
    return NAME_MAX;
  }

  private static boolean test(VmThread thread, Handle file, Use use, Predicate<File> operation) {
    String path = path(thread, file);
    return HostCalls.orElse(thread, false, () -> operation.test(file(thread, path, use)));
  }

  private static long measure(VmThread thread, Handle file, Function<File, Long> operation) {
    String path = path(thread, file);
    return HostCalls.orElse(thread, 0L, () -> operation.apply(file(thread, path, Use.READ)));
  }

  private static String path(VmThread thread, Handle file) {
    return Strings.toHost(
        thread, thread.bootClass("java/io/File").field("path").getRef(file.nonNull()));
  }

  private static File file(VmThread thread, String path, Use use) throws IOException {
    thread.vm.options.host.files().checkFile(path, use);
    return new File(path);
  }
}
