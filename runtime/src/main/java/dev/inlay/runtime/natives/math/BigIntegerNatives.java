package dev.inlay.runtime.natives.math;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/** The inner loops of {@code BigInteger}'s multiplication and {@code modPow}. */
@NativesOf("java/math/BigInteger")
public final class BigIntegerNatives {
  private BigIntegerNatives() {}

  @Native
  public static Handle implMultiplyToLen(
      VmThread thread, Handle x, int wordsOfX, Handle y, int wordsOfY, Handle result) {
    long[] product = Limbs.multiply(read(x, wordsOfX), read(y, wordsOfY));
    return write(thread, product, 0, result, wordsOfX + wordsOfY);
  }

  @Native
  public static Handle implSquareToLen(
      VmThread thread, Handle x, int words, Handle result, int unusedResultWords) {
    return write(thread, Limbs.square(read(x, words)), 0, result, 2 * words);
  }

  @Native
  public static Handle implMontgomeryMultiply(
      VmThread thread, Handle x, Handle y, Handle modulus, int words, long inverse, Handle result) {
    long[] product = Limbs.multiply(read(x, words), read(y, words));
    Limbs.reduce(product, read(modulus, words), inverse);
    return write(thread, product, words / 2, result, words);
  }

  @Native
  public static Handle implMontgomerySquare(
      VmThread thread, Handle x, Handle modulus, int words, long inverse, Handle result) {
    long[] product = Limbs.square(read(x, words));
    Limbs.reduce(product, read(modulus, words), inverse);
    return write(thread, product, words / 2, result, words);
  }

  private static long[] read(Handle array, int words) {
    GuestArrays.checkRange(array.nonNull(), 0, words);
    return Limbs.read(array.get(), words);
  }

  /** Uses the caller's array if it is long enough. */
  private static Handle write(
      VmThread thread, long[] limbs, int firstLimb, Handle result, int words) {
    if (result.isNull() || ObjectLayout.length(result.get()) < words) {
      result.set(Allocation.newArray(thread, thread.bootClass("[I"), words));
    }
    Limbs.write(limbs, firstLimb, result.get(), words);
    return result;
  }
}
