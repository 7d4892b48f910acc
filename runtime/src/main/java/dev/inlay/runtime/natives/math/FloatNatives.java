package dev.inlay.runtime.natives.math;

import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import jdk.internal.vm.annotation.ForceInline;

/** The bits of a {@code float}. */
@NativesOf("java/lang/Float")
public final class FloatNatives {
  private FloatNatives() {}

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int floatToRawIntBits(float x) {
    return Float.floatToRawIntBits(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int floatToIntBits(float x) {
    return Float.floatToIntBits(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static float intBitsToFloat(int x) {
    return Float.intBitsToFloat(x);
  }
}
