package dev.inlay.runtime.natives.math;

import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import jdk.internal.vm.annotation.ForceInline;

/** The bits of a {@code double}. */
@NativesOf("java/lang/Double")
public final class DoubleNatives {
  private DoubleNatives() {}

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static long doubleToRawLongBits(double x) {
    return Double.doubleToRawLongBits(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static long doubleToLongBits(double x) {
    return Double.doubleToLongBits(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double longBitsToDouble(long x) {
    return Double.longBitsToDouble(x);
  }
}
