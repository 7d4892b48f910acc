package dev.inlay.runtime.natives.text;

import dev.inlay.runtime.heap.ClassLayout;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/** Loops over raw memory that take eight bytes at a time, in either byte order. */
final class Words {
  static final long HIGH_BITS = 0x8080808080808080L;
  static final long ABOVE_LATIN1 = 0xff00ff00ff00ff00L;
  static final long ABOVE_ASCII = 0xff80ff80ff80ff80L;
  private static final long LOW_BITS = 0x0101010101010101L;

  private Words() {}

  /** Whether an array of bytes or chars holds {@code count} units of {@code 1 << shift} bytes. */
  @ForceInline
  static boolean holds(VmThread thread, @Ref long array, int index, int count, int shift) {
    if (array == 0 || (index | count) < 0) {
      return false;
    }
    int elementShift = ClassLayout.elementShift(thread.metadataBase + ObjectLayout.classId(array));
    return ((long) index + count) << shift <= (long) ObjectLayout.length(array) << elementShift;
  }

  /** Whether a byte array holds this range. */
  @ForceInline
  static boolean holdsBytes(@Ref long array, int index, int count) {
    return array != 0 && (index | count) >= 0 && count <= ObjectLayout.length(array) - index;
  }

  @ForceInline
  static @Address long start(@Ref long array) {
    return array + ObjectLayout.ELEMENTS_OFFSET;
  }

  /** The offset of the first byte that differs, or {@code size}. */
  @ForceInline
  static long mismatch(VmThread thread, @Address long a, @Address long b, long size) {
    long at = 0;
    while (at + Long.BYTES <= size && Memory.getLong(a + at) == Memory.getLong(b + at)) {
      at += Long.BYTES;
    }
    while (at < size && Memory.getByte(a + at) == Memory.getByte(b + at)) {
      at++;
    }
    thread.countBytes(at);
    return at;
  }

  /**
   * The index of a unit of {@code 1 << shift} bytes, from {@code from} and below {@code to}; or -1.
   */
  @ForceInline
  static int indexOf(VmThread thread, @Address long units, int shift, int value, int from, int to) {
    long lowBits = shift == 0 ? LOW_BITS : LOW_BITS & ~ABOVE_LATIN1;
    long highBits = shift == 0 ? HIGH_BITS : HIGH_BITS & ABOVE_LATIN1;
    int step = Long.BYTES >> shift;
    int at = from;
    for (; at <= to - step; at += step) {
      long word = Memory.getLong(units + ((long) at << shift)) ^ value * lowBits;
      if (((word - lowBits) & ~word & highBits) != 0) {
        break;
      }
    }
    thread.countBytes((long) (at - from) << shift);
    for (; at < to; at++) {
      if (unit(units, at, shift) == value) {
        return at;
      }
    }
    return -1;
  }

  /** The index of a text in another, where each has units of its own size; or -1. */
  @ForceInline
  static int search(
      VmThread thread,
      @Ref long text,
      int shift,
      int length,
      @Ref long sought,
      int soughtShift,
      int soughtLength,
      int from) {
    if (soughtLength < 1
        || !holds(thread, text, from, length - from, shift)
        || !holds(thread, sought, 0, soughtLength, soughtShift)) {
      return -1;
    }
    int first = unit(start(sought), 0, soughtShift);
    int limit = length - soughtLength + 1;
    for (int next = from; ; ) {
      int at = indexOf(thread, start(text), shift, first, next, limit);
      if (at < 0) {
        return -1;
      }
      int same = 1;
      while (same < soughtLength
          && unit(start(text), at + same, shift) == unit(start(sought), same, soughtShift)) {
        same++;
      }
      thread.countBytes(same);
      if (same == soughtLength) {
        return at;
      }
      next = at + 1;
    }
  }

  @ForceInline
  static int unit(@Address long units, int index, int shift) {
    return shift == 0 ? Memory.getByte(units + index) & 0xff : Memory.getChar(units + 2L * index);
  }

  /** Widens bytes to chars. */
  static void inflate(VmThread thread, @Address long from, @Address long to, int count) {
    thread.countBytes(2L * count);
    int at = 0;
    for (; at <= count - 4; at += 4) {
      long word = Memory.getInt(from + at) & 0xffffffffL;
      word = (word | word << 16) & 0x0000ffff0000ffffL;
      Memory.putLong(to + 2L * at, (word | word << 8) & ~ABOVE_LATIN1);
    }
    for (; at < count; at++) {
      Memory.putChar(to + 2L * at, (char) (Memory.getByte(from + at) & 0xff));
    }
  }

  /** Narrows chars to bytes up to the first with a forbidden bit, and returns how many. */
  static int compress(
      VmThread thread, @Address long from, @Address long to, int count, long forbidden) {
    int at = 0;
    for (; at <= count - 4; at += 4) {
      long word = Memory.getLong(from + 2L * at);
      if ((word & forbidden) != 0) {
        break;
      }
      word = (word | word >>> 8) & 0x0000ffff0000ffffL;
      Memory.putInt(to + at, (int) (word | word >>> 16));
    }
    for (; at < count; at++) {
      char unit = Memory.getChar(from + 2L * at);
      if ((unit & forbidden) != 0) {
        break;
      }
      Memory.putByte(to + at, (byte) unit);
    }
    thread.countBytes(2L * at);
    return at;
  }

  /** As {@link #compress}, between two arrays. */
  @ForceInline
  static int compress(
      VmThread thread,
      @Ref long source,
      int from,
      @Ref long target,
      int to,
      int count,
      long forbidden) {
    return holds(thread, source, from, count, 1) && holdsBytes(target, to, count)
        ? compress(
            thread, GuestArrays.element(source, from, 1), start(target) + to, count, forbidden)
        : 0;
  }
}
