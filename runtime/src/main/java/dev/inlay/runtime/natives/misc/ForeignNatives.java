package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.Handle;

/** Refuses calls into foreign code. Foreign memory needs nothing but {@code Unsafe}. */
@NativesOf({
  "java/lang/foreign/Linker",
  "jdk/internal/loader/RawNativeLibraries",
  "jdk/internal/vm/ForeignLinkerSupport"
})
@Releases(from = 21)
public final class ForeignNatives {
  private ForeignNatives() {}

  @Native("isSupported0")
  public static boolean hasLinker() {
    return false;
  }

  /** The library would throw the same exception, but blame the platform. */
  @Native(replacesBytecode = true)
  public static Handle nativeLinker() {
    throw refusal();
  }

  @Native
  public static boolean load0(Handle library, Handle path) {
    throw refusal();
  }

  private static GuestException refusal() {
    return GuestException.of(
        "UnsupportedOperationException", "Inlay cannot call foreign functions");
  }
}
