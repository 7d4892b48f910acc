package dev.inlay.runtime.natives.text;

import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;

/** The comparison behind {@code Arrays.equals}, {@code compare} and {@code mismatch}. */
@NativesOf("jdk/internal/util/ArraysSupport")
public final class ArraysSupportNatives {
  private ArraysSupportNatives() {}

  /**
   * The index of the first elements that differ, or the complement of how many were left unread.
   * The method that it replaces reads through {@code Unsafe}, so its callers check the ranges.
   */
  @Intrinsic(Effect.READS)
  public static int vectorizedMismatch(
      VmThread thread,
      @Ref long a,
      long offsetInA,
      @Ref long b,
      long offsetInB,
      int length,
      int shift) {
    long size = (long) length << shift;
    long at = Words.mismatch(thread, a + offsetInA, b + offsetInB, size);
    return at < size ? (int) (at >> shift) : ~0;
  }
}
