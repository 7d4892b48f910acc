package dev.inlay.runtime.natives.math;

import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import jdk.internal.vm.annotation.ForceInline;

/** The bit operations of {@code Integer} that are single instructions on the host. */
@NativesOf("java/lang/Integer")
public final class IntegerNatives {
  private IntegerNatives() {}

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int bitCount(int x) {
    return Integer.bitCount(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int numberOfLeadingZeros(int x) {
    return Integer.numberOfLeadingZeros(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int numberOfTrailingZeros(int x) {
    return Integer.numberOfTrailingZeros(x);
  }

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static int reverseBytes(int x) {
    return Integer.reverseBytes(x);
  }
}
