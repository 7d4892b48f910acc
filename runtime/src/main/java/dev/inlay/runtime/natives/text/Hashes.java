package dev.inlay.runtime.natives.text;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/** The polynomial hash of strings and of {@code Arrays.hashCode}. */
final class Hashes {
  // The types of the elements, as newarray numbers them. Booleans stand for unsigned bytes.
  static final int UNSIGNED_BYTE = 4;
  private static final int CHAR = 5;
  private static final int BYTE = 8;
  private static final int SHORT = 9;

  private Hashes() {}

  /** The two low bits of a type's number are the logarithm of its size. */
  @ForceInline
  static int shiftOf(int type) {
    return type & 3;
  }

  @ForceInline
  static int of(VmThread thread, @Address long elements, int count, int type, int initial) {
    thread.countBytes((long) count << shiftOf(type));
    int hash = initial;
    int i = 0;
    // Four steps at once shorten the chain of multiplications.
    for (; i <= count - 4; i += 4) {
      int two = element(elements, i, type) * 31 + element(elements, i + 1, type);
      int four = (two * 31 + element(elements, i + 2, type)) * 31 + element(elements, i + 3, type);
      hash = hash * (31 * 31 * 31 * 31) + four;
    }
    for (; i < count; i++) {
      hash = hash * 31 + element(elements, i, type);
    }
    return hash;
  }

  @ForceInline
  private static int element(@Address long elements, long index, int type) {
    return switch (type) {
      case UNSIGNED_BYTE -> Memory.getByte(elements + index) & 0xff;
      case BYTE -> Memory.getByte(elements + index);
      case CHAR -> Memory.getChar(elements + index * Character.BYTES);
      case SHORT -> Memory.getShort(elements + index * Short.BYTES);
      default -> Memory.getInt(elements + index * Integer.BYTES);
    };
  }
}
