package dev.inlay.runtime.natives.math;

import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import jdk.internal.vm.annotation.ForceInline;

/** The functions of {@code Math} for which the host has instructions or faster routines. */
@NativesOf("java/lang/Math")
public final class MathNatives {
  private MathNatives() {}

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double sin(double x) {
    return Math.sin(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double cos(double x) {
    return Math.cos(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double tan(double x) {
    return Math.tan(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double exp(double x) {
    return Math.exp(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double log(double x) {
    return Math.log(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double log10(double x) {
    return Math.log10(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double sqrt(double x) {
    return Math.sqrt(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double cbrt(double x) {
    return Math.cbrt(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double tanh(double x) {
    return Math.tanh(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double floor(double x) {
    return Math.floor(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double ceil(double x) {
    return Math.ceil(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double rint(double x) {
    return Math.rint(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double pow(double x, double y) {
    return Math.pow(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static long multiplyHigh(long x, long y) {
    return Math.multiplyHigh(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int abs(int x) {
    return Math.abs(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int min(int x, int y) {
    return Math.min(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int max(int x, int y) {
    return Math.max(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static long abs(long x) {
    return Math.abs(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static long min(long x, long y) {
    return Math.min(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static long max(long x, long y) {
    return Math.max(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static float abs(float x) {
    return Math.abs(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static float min(float x, float y) {
    return Math.min(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static float max(float x, float y) {
    return Math.max(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double abs(double x) {
    return Math.abs(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double min(double x, double y) {
    return Math.min(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double max(double x, double y) {
    return Math.max(x, y);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static float fma(float x, float y, float z) {
    return Math.fma(x, y, z);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static double fma(double x, double y, double z) {
    return Math.fma(x, y, z);
  }
}
