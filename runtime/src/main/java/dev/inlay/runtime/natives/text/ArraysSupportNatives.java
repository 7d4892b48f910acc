package dev.inlay.runtime.natives.text;

import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The loops behind {@code Arrays.equals}, {@code compare}, {@code mismatch} and {@code hashCode}.
 */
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

  /** The type is a constant in each caller, so each gets a loop of its own. */
  @Intrinsic(Effect.READS)
  @Releases(from = 21)
  @ForceInline
  public static int vectorizedHashCode(
      VmThread thread, @Ref long array, int from, int count, int initial, int type) {
    int shift = Hashes.shiftOf(type);
    return Words.holds(thread, array, from, count, shift)
        ? Hashes.of(thread, GuestArrays.element(array, from, shift), count, type, initial)
        : initial;
  }
}
