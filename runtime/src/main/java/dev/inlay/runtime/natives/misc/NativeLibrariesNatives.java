package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** The JDK's own libraries count as built in, since the machine supplies their natives. */
@NativesOf({"jdk/internal/loader/NativeLibraries", "jdk/internal/loader/NativeLibrary"})
public final class NativeLibrariesNatives {
  private static final long HANDLE = 1;
  private static final int JNI_VERSION = 0x000a0000;

  private NativeLibrariesNatives() {}

  @Native
  public static @Nullable String findBuiltinLib(VmThread thread, String fileName) {
    boolean inJdk = new java.io.File(thread.vm.jdk.home + "/lib", fileName).isFile();
    return inJdk ? fileName : null;
  }

  @Native
  @Releases(to = 17)
  public static boolean load(
      VmThread thread,
      Handle library,
      String name,
      boolean isBuiltin,
      boolean unusedIsJni,
      boolean mustLoad) {
    return load(thread, library, name, isBuiltin, mustLoad);
  }

  @Native
  @Releases(from = 21)
  public static boolean load(
      VmThread thread, Handle library, String name, boolean isBuiltin, boolean unusedMustLoad) {
    if (!isBuiltin) {
      throw GuestException.of(
          "UnsatisfiedLinkError", name + ": Inlay does not support JNI libraries");
    }
    VmClass type = thread.classOf(library.nonNull());
    type.field("handle").setLong(library.get(), HANDLE);
    type.field("jniVersion").setInt(library.get(), JNI_VERSION);
    return true;
  }

  /** Loading took nothing that needs giving back. */
  @Native
  @Releases(to = 17)
  public static void unload(Handle name, boolean isBuiltin, boolean isJni, long handle) {}

  @Native
  @Releases(from = 21)
  public static void unload(Handle name, boolean isBuiltin, long handle) {}

  /** No library has symbols that a guest could call. */
  @Native
  @Releases(to = 17)
  public static long findEntry0(Handle library, Handle name) {
    return 0;
  }

  @Native
  @Releases(from = 21)
  public static long findEntry0(long handle, Handle name) {
    return 0;
  }
}
