package dev.inlay.runtime.objects;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;

/**
 * Fills primitive arrays in bulk, which the host does not do by itself for a loop on raw memory.
 */
public final class ArrayFill {
  /** Past this many bytes, copying what is already filled beats storing words. */
  private static final long BY_WORDS = 256;

  private ArrayFill() {}

  /** Stores the low bits of a value in a range of elements; false if there is no such range. */
  public static boolean tryFill(@Ref long array, int from, int to, long bits, int shift) {
    if (from < 0 || from > to || to > ObjectLayout.length(array)) {
      return false;
    }
    int width = Byte.SIZE << shift;
    long word = bits & (-1L >>> -width);
    for (int filled = width; filled < Long.SIZE; filled *= 2) {
      word |= word << filled;
    }
    long start = GuestArrays.element(array, from, shift);
    long size = (long) (to - from) << shift;
    if (size < Long.BYTES) {
      fillShort(start, size, word, shift);
      return true;
    }
    long done = 0;
    for (; done < Math.min(size - Long.BYTES, BY_WORDS); done += Long.BYTES) {
      Memory.putLong(start + done, word);
    }
    for (; size - done > Long.BYTES; done += Math.min(done, size - done)) {
      Memory.copy(start, start + done, Math.min(done, size - done));
    }
    Memory.putLong(start + size - Long.BYTES, word);
    return true;
  }

  private static void fillShort(@Address long start, long size, long word, int shift) {
    Kind kind = shift == 0 ? Kind.BYTE : shift == 1 ? Kind.SHORT : Kind.INT;
    for (long at = 0; at < size; at += kind.size()) {
      kind.store(start + at, word);
    }
  }
}
