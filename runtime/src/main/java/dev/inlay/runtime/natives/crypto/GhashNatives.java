package dev.inlay.runtime.natives.crypto;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/**
 * GCM's hash (NIST SP 800-38D, 6.4), in a time that does not depend on the data. An element of
 * GF(2^128) is two longs whose highest bit stands for x^0, so multiplying by x shifts right.
 */
@NativesOf("com/sun/crypto/provider/GHASH")
public final class GhashNatives {
  private static final long EVERY_FOURTH_BIT = 0x1111111111111111L;

  private GhashNatives() {}

  @Native(replacesBytecode = true)
  public static void processBlocks(
      VmThread thread, Handle data, int offset, int blocks, Handle state, Handle key) {
    GuestArrays.checkRange(state.nonNull(), 0, 2);
    GuestArrays.checkRange(key.nonNull(), 0, 2);
    for (int i = 0, at = offset; i < blocks; i++, at += AesRun.BLOCK) {
      thread.countBytes(AesRun.BLOCK);
      thread.poll();
      GuestArrays.checkRange(data.nonNull(), at, AesRun.BLOCK);
      absorb(
          GuestArrays.element(data.get(), at, 0),
          GuestArrays.element(state.get(), 0, 0),
          GuestArrays.element(key.get(), 0, 0));
    }
  }

  private static void absorb(@Address long block, @Address long state, @Address long key) {
    long x1 = Memory.getLong(state) ^ Long.reverseBytes(Memory.getLong(block));
    long x0 =
        Memory.getLong(state + Long.BYTES) ^ Long.reverseBytes(Memory.getLong(block + Long.BYTES));
    long h1 = Memory.getLong(key);
    long h0 = Memory.getLong(key + Long.BYTES);

    // Karatsuba's three products give the four words of the result.
    long p0 = lowProduct(x0, h0);
    long p3 = highProduct(x1, h1);
    long inner = highProduct(x0, h0) ^ lowProduct(x1, h1);
    long p1 = inner ^ p0 ^ lowProduct(x0 ^ x1, h0 ^ h1);
    long p2 = inner ^ p3 ^ highProduct(x0 ^ x1, h0 ^ h1);

    // The product has 255 bits, so it moves up by one to begin at x^0.
    p3 = p3 << 1 | p2 >>> 63;
    p2 = p2 << 1 | p1 >>> 63;
    p1 = p1 << 1 | p0 >>> 63;
    p0 <<= 1;

    p1 ^= spill(p0);
    Memory.putLong(state, p3 ^ fold(p1));
    Memory.putLong(state + Long.BYTES, p2 ^ fold(p0) ^ spill(p1));
  }

  /** Multiplies by 1 + x + x^2 + x^7, which equals x^128. */
  private static long fold(long word) {
    return word ^ word >>> 1 ^ word >>> 2 ^ word >>> 7;
  }

  /** The bits that {@link #fold} shifts out, into the next word. */
  private static long spill(long word) {
    return word << 63 ^ word << 62 ^ word << 57;
  }

  private static long highProduct(long a, long b) {
    return Long.reverse(lowProduct(Long.reverse(a), Long.reverse(b))) >>> 1;
  }

  /**
   * The low half of a product without carries. Each integer multiplication takes every fourth bit,
   * so its carries fall in the gaps and are masked away.
   */
  private static long lowProduct(long a, long b) {
    return lane(a, b, 0) | lane(a, b, 1) | lane(a, b, 2) | lane(a, b, 3);
  }

  private static long lane(long a, long b, int lane) {
    long sum =
        pick(a, 0) * pick(b, lane)
            ^ pick(a, 1) * pick(b, lane + 3)
            ^ pick(a, 2) * pick(b, lane + 2)
            ^ pick(a, 3) * pick(b, lane + 1);
    return pick(sum, lane);
  }

  private static long pick(long bits, int lane) {
    return bits & Long.rotateLeft(EVERY_FOURTH_BIT, lane);
  }
}
