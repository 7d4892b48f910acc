package dev.inlay.runtime.natives.thread;

import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;

/** The natives of {@code java.lang.ref.Finalizer}. */
@NativesOf("java/lang/ref/Finalizer")
@Releases(from = 21)
public final class FinalizerNatives {
  private FinalizerNatives() {}

  @Native
  public static boolean isFinalizationEnabled() {
    return true;
  }

  /** Only a flight recording would count these. */
  @Intrinsic(Intrinsic.Effect.NONE)
  public static void reportComplete(@Ref long unused) {}
}
