package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import jdk.internal.vm.annotation.ForceInline;

/**
 * One byte for each 512 bytes of heap. Invariant: a slot outside the nursery that refers to a young
 * object lies on a dirty card.
 */
public final class CardTable {
  public static final int CARD_SHIFT = 9;
  public static final byte DIRTY = 1;

  static final int CARD_SIZE = 1 << CARD_SHIFT;
  private static final byte CLEAN = 0;

  private CardTable() {}

  /** The write barrier: call it after each store of a reference into the heap. */
  @ForceInline
  public static void mark(long bias, @Address long slot) {
    Memory.putByte(bias + (slot >>> CARD_SHIFT), DIRTY);
  }

  /** The write barrier for {@code size} bytes of slots. */
  public static void markRange(long bias, @Address long from, long size) {
    if (size > 0) {
      long card = bias + (from >>> CARD_SHIFT);
      long last = bias + ((from + size - 1) >>> CARD_SHIFT);
      do {
        Memory.putByte(card, DIRTY);
      } while (card++ != last);
    }
  }

  static boolean isDirty(long bias, @Address long slot) {
    return Memory.getByte(bias + (slot >>> CARD_SHIFT)) != CLEAN;
  }

  static void clean(long bias, @Address long slot) {
    Memory.putByte(bias + (slot >>> CARD_SHIFT), CLEAN);
  }

  /** Cleans the cards that begin in a range. */
  static void cleanRange(long bias, @Address long from, @Address long to) {
    long first = alignUp(from);
    if (first < to) {
      Memory.fill(bias + (first >>> CARD_SHIFT), (alignUp(to) - first) >>> CARD_SHIFT, CLEAN);
    }
  }

  /** The start of the first dirty card from the card at {@code from}, or at least {@code to}. */
  static @Address long nextDirty(long bias, @Address long from, @Address long to) {
    long card = bias + (from >>> CARD_SHIFT);
    long end = bias + (alignUp(to) >>> CARD_SHIFT);
    while (card + Long.BYTES <= end && Memory.getLong(card) == CLEAN) {
      card += Long.BYTES;
    }
    while (card < end && Memory.getByte(card) == CLEAN) {
      card++;
    }
    return (card - bias) << CARD_SHIFT;
  }

  @ForceInline
  static long alignUp(long address) {
    return (address + CARD_SIZE - 1) & -CARD_SIZE;
  }
}
