package dev.inlay.runtime.natives.math;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.objects.GuestArrays;
import jdk.internal.vm.annotation.ForceInline;

/**
 * Multiplication of large magnitudes. The JDK keeps 32-bit words, most significant first; here they
 * are 64-bit limbs, least significant first, which takes a quarter of the multiplications.
 */
final class Limbs {
  private static final long WORD_MASK = 0xffffffffL;

  private Limbs() {}

  static long[] read(@Ref long array, int words) {
    long[] limbs = new long[(words + 1) / 2];
    for (int i = 0; i < words; i++) {
      limbs[i >> 1] |= (Memory.getInt(word(array, words - 1 - i)) & WORD_MASK) << (i << 5);
    }
    return limbs;
  }

  static void write(long[] limbs, @Ref long array, int words) {
    for (int i = 0; i < words; i++) {
      Memory.putInt(word(array, words - 1 - i), (int) (limbs[i >> 1] >>> (i << 5)));
    }
  }

  /**
   * For factors of a few words, which are not worth converting. The product may not be a factor.
   */
  static void multiplyInPlace(
      @Ref long x, int wordsOfX, @Ref long y, int wordsOfY, @Ref long product) {
    for (int i = wordsOfX - 1; i >= 0; i--) {
      long factor = Memory.getInt(word(x, i)) & WORD_MASK;
      long carry = 0;
      for (int j = wordsOfY - 1; j >= 0; j--) {
        long at = word(product, i + j + 1);
        carry += i == wordsOfX - 1 ? 0 : Memory.getInt(at) & WORD_MASK;
        carry += factor * (Memory.getInt(word(y, j)) & WORD_MASK);
        Memory.putInt(at, (int) carry);
        carry >>>= Integer.SIZE;
      }
      Memory.putInt(word(product, i), (int) carry);
    }
  }

  static long[] multiply(long[] x, long[] y) {
    long[] product = new long[x.length + y.length];
    for (int i = 0; i < x.length; i++) {
      product[i + y.length] = addProduct(product, i, y, 0, x[i]);
    }
    return product;
  }

  /** Computes each product of two different limbs once, doubles their sum, and adds the squares. */
  static long[] square(long[] x) {
    long[] product = new long[2 * x.length];
    for (int i = 0; i < x.length; i++) {
      product[i + x.length] = addProduct(product, i, x, i + 1, x[i]);
    }
    long shiftedOut = 0;
    long carry = 0;
    for (int i = 0; i < product.length; i++) {
      long limb = x[i >> 1];
      long part = (i & 1) == 0 ? limb * limb : highProduct(limb, limb);
      long doubled = product[i] << 1 | shiftedOut;
      shiftedOut = product[i] >>> 63;
      product[i] = doubled + part + carry;
      carry = carryOf(doubled, part, product[i]);
    }
    return product;
  }

  /**
   * Adds {@code x[j] * factor} to {@code sum[offset + j]} from {@code first} on; gives the carry.
   */
  private static long addProduct(long[] sum, int offset, long[] x, int first, long factor) {
    long carry = 0;
    for (int j = first; j < x.length; j++) {
      long low = x[j] * factor;
      long old = sum[offset + j];
      long partial = low + old;
      long total = partial + carry;
      sum[offset + j] = total;
      carry =
          highProduct(x[j], factor) + carryOf(low, old, partial) + carryOf(partial, carry, total);
    }
    return carry;
  }

  @ForceInline
  private static long highProduct(long a, long b) {
    return Math.multiplyHigh(a, b) + (a >> 63 & b) + (b >> 63 & a);
  }

  /** The carry out of an unsigned addition, given its sum. */
  @ForceInline
  private static long carryOf(long a, long b, long sum) {
    return ((a & b) | ((a | b) & ~sum)) >>> 63;
  }

  @ForceInline
  private static @Address long word(@Ref long array, int index) {
    return GuestArrays.element(array, index, 2);
  }
}
