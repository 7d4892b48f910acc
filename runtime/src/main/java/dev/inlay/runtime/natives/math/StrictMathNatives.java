package dev.inlay.runtime.natives.math;

import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import jdk.internal.vm.annotation.ForceInline;

/** {@code StrictMath} is specified to the bit, so the host's gives the same results. */
@NativesOf("java/lang/StrictMath")
public final class StrictMathNatives {
  private StrictMathNatives() {}

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double sin(double x) {
    return StrictMath.sin(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double cos(double x) {
    return StrictMath.cos(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double tan(double x) {
    return StrictMath.tan(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double asin(double x) {
    return StrictMath.asin(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double acos(double x) {
    return StrictMath.acos(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double atan(double x) {
    return StrictMath.atan(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double exp(double x) {
    return StrictMath.exp(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double log(double x) {
    return StrictMath.log(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double log10(double x) {
    return StrictMath.log10(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double log1p(double x) {
    return StrictMath.log1p(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double expm1(double x) {
    return StrictMath.expm1(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double sinh(double x) {
    return StrictMath.sinh(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double cosh(double x) {
    return StrictMath.cosh(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double tanh(double x) {
    return StrictMath.tanh(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double cbrt(double x) {
    return StrictMath.cbrt(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double sqrt(double x) {
    return StrictMath.sqrt(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double floor(double x) {
    return StrictMath.floor(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double ceil(double x) {
    return StrictMath.ceil(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double rint(double x) {
    return StrictMath.rint(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double atan2(double x, double y) {
    return StrictMath.atan2(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double pow(double x, double y) {
    return StrictMath.pow(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double hypot(double x, double y) {
    return StrictMath.hypot(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double IEEEremainder(double x, double y) {
    return StrictMath.IEEEremainder(x, y);
  }
}
