package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import jdk.internal.vm.annotation.ForceInline;

/**
 * One bit for each word of each live object, valid within one full collection. Beside each 64 bits
 * lies the address to which the first live word among them moves, so an object's new address costs
 * one cache miss and a count of bits, and objects need no forwarding word.
 */
final class MarkBitmap {
  private static final int BLOCK_SHIFT = 9;
  private static final int BLOCK = 1 << BLOCK_SHIFT;
  private static final int ENTRY = 16;
  private static final int DESTINATION = 8;

  private final Arena arena;

  private final @Address long table;
  private final long bias;

  /** The table lasts as long as the heap: one that is freed stays with the thread that made it. */
  MarkBitmap(Arena arena) {
    this.arena = arena;
    table = Memory.allocate((((arena.end - arena.start) >>> BLOCK_SHIFT) + 2) * ENTRY);
    bias = table - (arena.start >>> BLOCK_SHIFT) * ENTRY;
  }

  void clear(Region region) {
    arena.zero(entry(region.bottom), entry(region.top) + ENTRY - entry(region.bottom));
  }

  @ForceInline
  boolean isMarked(@Ref long object) {
    return (Memory.getLong(entry(object)) & bit(object)) != 0;
  }

  /** Marks an object's first word, or returns false if it was marked already. */
  @ForceInline
  boolean markStart(@Ref long object) {
    long entry = entry(object);
    long bits = Memory.getLong(entry);
    if ((bits & bit(object)) != 0) {
      return false;
    }
    Memory.putLong(entry, bits | bit(object));
    return true;
  }

  @ForceInline
  void markAll(@Ref long object, long size) {
    long lastWord = object + size - Long.BYTES;
    long entry = entry(object);
    long last = entry(lastWord);
    long bits = -bit(object);
    for (; entry != last; entry += ENTRY) {
      Memory.putLong(entry, Memory.getLong(entry) | bits);
      bits = -1;
    }
    Memory.putLong(last, Memory.getLong(last) | (bits & ((bit(lastWord) << 1) - 1)));
  }

  /** The first marked word from an address, or {@code to}. */
  @Address
  long nextMarked(@Address long from, @Address long to) {
    return next(from, to, 0);
  }

  /** The first unmarked word from an address, or {@code to}. */
  @Address
  long nextUnmarked(@Address long from, @Address long to) {
    return next(from, to, -1);
  }

  /** Packs a region's live words from an address on, and returns where they end. */
  @Address
  long plan(Region region, @Address long destination) {
    long next = destination;
    for (long block = region.bottom & -BLOCK; block < region.top; block += BLOCK) {
      long entry = entry(block);
      Memory.putLong(entry + DESTINATION, next);
      next += (long) Long.bitCount(Memory.getLong(entry)) * Long.BYTES;
    }
    return next;
  }

  @ForceInline
  @Ref
  long destination(@Ref long object) {
    long entry = entry(object);
    long before = Memory.getLong(entry) & (bit(object) - 1);
    return Memory.getLong(entry + DESTINATION) + (long) Long.bitCount(before) * Long.BYTES;
  }

  void free() {
    Memory.free(table);
  }

  @ForceInline
  private @Address long next(@Address long from, @Address long to, long flip) {
    long block = from & -BLOCK;
    long bits = (Memory.getLong(entry(block)) ^ flip) & -bit(from);
    while (bits == 0) {
      block += BLOCK;
      if (block >= to) {
        return to;
      }
      bits = Memory.getLong(entry(block)) ^ flip;
    }
    return Math.min(to, block + (long) Long.numberOfTrailingZeros(bits) * Long.BYTES);
  }

  @ForceInline
  private @Address long entry(@Address long address) {
    return bias + (address >>> BLOCK_SHIFT) * ENTRY;
  }

  /** A shift uses only the low six bits of its distance: the word's place in its block. */
  @ForceInline
  private static long bit(@Address long address) {
    return 1L << (int) (address >>> ObjectLayout.REFERENCE_SHIFT);
  }
}
