package dev.inlay.runtime.natives.math;

import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import jdk.internal.vm.annotation.ForceInline;

/** The bit operations of {@code Long} that are single instructions on the host. */
@NativesOf("java/lang/Long")
public final class LongNatives {
  private LongNatives() {}

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int bitCount(long x) {
    return Long.bitCount(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int numberOfLeadingZeros(long x) {
    return Long.numberOfLeadingZeros(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int numberOfTrailingZeros(long x) {
    return Long.numberOfTrailingZeros(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static long reverseBytes(long x) {
    return Long.reverseBytes(x);
  }
}
