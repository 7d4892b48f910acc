package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import java.util.Locale;

/** The types that the machine tells apart (JVMS 2.2), and how each lies in memory. */
public enum Kind {
  BOOLEAN('Z', 0),
  BYTE('B', 0),
  CHAR('C', 1),
  SHORT('S', 1),
  INT('I', 2),
  FLOAT('F', 2),
  LONG('J', 3),
  DOUBLE('D', 3),
  REFERENCE('L', 3),
  VOID('V', 0);

  public final char descriptor;

  /** The base-2 logarithm of the size of a field or element. */
  public final int shift;

  Kind(char descriptor, int shift) {
    this.descriptor = descriptor;
    this.shift = shift;
  }

  public static Kind of(String fieldDescriptor) {
    return of(fieldDescriptor.charAt(0));
  }

  public static Kind of(char descriptor) {
    return switch (descriptor) {
      case 'Z' -> BOOLEAN;
      case 'B' -> BYTE;
      case 'C' -> CHAR;
      case 'S' -> SHORT;
      case 'I' -> INT;
      case 'F' -> FLOAT;
      case 'J' -> LONG;
      case 'D' -> DOUBLE;
      case 'V' -> VOID;
      case 'L', '[' -> REFERENCE;
      default -> throw new IllegalArgumentException("not a descriptor: " + descriptor);
    };
  }

  /** The kind that a {@code newarray} instruction names. */
  public static Kind ofArrayType(int atype) {
    return of("ZCFDBSIJ".charAt(atype - 4));
  }

  public int size() {
    return 1 << shift;
  }

  /** Whether a value takes two entries of the operand stack (category 2, JVMS 2.11.1). */
  public boolean isWide() {
    return this == LONG || this == DOUBLE;
  }

  /** The type that a value has on the operand stack. */
  public Kind computational() {
    return ordinal() < INT.ordinal() ? INT : this;
  }

  /** The keyword of a primitive type. */
  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Reads a value as the bits that a frame's slot would hold. */
  public long load(@Address long address) {
    return switch (this) {
      case BOOLEAN, BYTE -> Memory.getByte(address);
      case CHAR -> Memory.getChar(address);
      case SHORT -> Memory.getShort(address);
      case INT, FLOAT -> Memory.getInt(address);
      default -> Memory.getLong(address);
    };
  }

  /** Writes a value. A reference in the heap also needs the write barrier. */
  public void store(@Address long address, long bits) {
    switch (this) {
      case BOOLEAN -> Memory.putByte(address, (byte) (bits & 1));
      case BYTE -> Memory.putByte(address, (byte) bits);
      case CHAR, SHORT -> Memory.putShort(address, (short) bits);
      case INT, FLOAT -> Memory.putInt(address, (int) bits);
      default -> Memory.putLong(address, bits);
    }
  }
}
