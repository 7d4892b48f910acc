package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The collector's part of a class record: what it must know to size and trace an instance.
 *
 * <pre>
 * 0      4      5       6          8       12      16        24         32
 * | size | kind | shift | strength | owner | count | offsets | word map |
 * </pre>
 *
 * {@code offsets} points to {@code count} ints, the offsets of the reference fields. Bit n of the
 * word map says that word n of an instance is a reference; it serves the kind {@code PLAIN}.
 */
public final class ClassLayout {
  public static final int SIZE = 32;

  /** An instance small enough for the word map. */
  static final int PLAIN = 0;

  static final int PRIMITIVE_ARRAY = 1;
  static final int REFERENCE_ARRAY = 2;

  /** An instance too large for the word map. */
  static final int WIDE = 3;

  static final int REFERENCE = 4;
  static final int MIRROR = 5;

  static final int LARGEST_PLAIN = Long.SIZE * ObjectLayout.REFERENCE_SIZE;

  private static final int INSTANCE_SIZE = 0;
  private static final int KIND = 4;
  private static final int ELEMENT_SHIFT = 5;
  private static final int STRENGTH = 6;
  private static final int OWNER = 8;
  private static final int COUNT = 12;
  private static final int OFFSETS = 16;
  private static final int WORD_MAP = 24;

  private ClassLayout() {}

  /** Describes a class whose reference fields lie at the given offsets, which the caller keeps. */
  public static void describeInstance(
      @Address long record, int instanceSize, @Address long referenceOffsets, int referenceCount) {
    int kind = instanceSize <= LARGEST_PLAIN ? PLAIN : WIDE;
    describe(record, kind, instanceSize, referenceOffsets, referenceCount);
    if (kind == PLAIN) {
      long map = 0;
      for (int i = 0; i < referenceCount; i++) {
        map |= 1L << (referenceOffset(record, i) >> ObjectLayout.REFERENCE_SHIFT);
      }
      Memory.putLong(record + WORD_MAP, map);
    }
  }

  /** Describes a subclass of {@code Reference}. The offsets leave out {@code referent}. */
  public static void describeReference(
      @Address long record,
      int instanceSize,
      @Address long referenceOffsets,
      int referenceCount,
      Strength strength) {
    describe(record, REFERENCE, instanceSize, referenceOffsets, referenceCount);
    Memory.putByte(record + STRENGTH, (byte) strength.ordinal());
  }

  /** Describes {@code java.lang.Class}. */
  public static void describeMirror(
      @Address long record, int instanceSize, @Address long referenceOffsets, int referenceCount) {
    describe(record, MIRROR, instanceSize, referenceOffsets, referenceCount);
  }

  public static void describeArray(
      @Address long record, int elementShift, boolean holdsReferences) {
    describe(record, holdsReferences ? REFERENCE_ARRAY : PRIMITIVE_ARRAY, 0, 0, 0);
    Memory.putByte(record + ELEMENT_SHIFT, (byte) elementShift);
  }

  /** Makes each instance keep an owner alive (see {@link Mutators}). Describe the class first. */
  public static void setUnloadable(@Address long record, int ownerId) {
    Memory.putInt(record + OWNER, ownerId);
  }

  @ForceInline
  public static int instanceSize(@Address long record) {
    return Memory.getInt(record + INSTANCE_SIZE);
  }

  @ForceInline
  public static int elementShift(@Address long record) {
    return Memory.getByte(record + ELEMENT_SHIFT);
  }

  /** Whether this is an array class whose elements are references. */
  @ForceInline
  public static boolean holdsReferences(@Address long record) {
    return kind(record) == REFERENCE_ARRAY;
  }

  /** The bytes that an object of this class occupies. */
  @ForceInline
  public static long sizeOf(@Address long record, @Ref long object) {
    int kind = kind(record);
    if (kind == PRIMITIVE_ARRAY || kind == REFERENCE_ARRAY) {
      return ObjectLayout.arraySize(ObjectLayout.length(object), elementShift(record));
    }
    int size = instanceSize(record);
    return kind == MIRROR ? ObjectLayout.mirrorSize(object, size) : size;
  }

  @ForceInline
  static int kind(@Address long record) {
    return Memory.getByte(record + KIND);
  }

  /** The ordinal of a reference class's {@link Strength}. */
  static int strength(@Address long record) {
    return Memory.getByte(record + STRENGTH);
  }

  @ForceInline
  static int owner(@Address long record) {
    return Memory.getInt(record + OWNER);
  }

  @ForceInline
  static long wordMap(@Address long record) {
    return Memory.getLong(record + WORD_MAP);
  }

  static int referenceCount(@Address long record) {
    return Memory.getInt(record + COUNT);
  }

  static int referenceOffset(@Address long record, int index) {
    return Memory.getInt(Memory.getLong(record + OFFSETS) + (long) index * Integer.BYTES);
  }

  private static void describe(
      @Address long record, int kind, int size, @Address long offsets, int count) {
    Memory.putInt(record + INSTANCE_SIZE, (int) ObjectLayout.align(size));
    Memory.putInt(record + KIND, 0);
    Memory.putByte(record + KIND, (byte) kind);
    Memory.putInt(record + OWNER, 0);
    Memory.putInt(record + COUNT, count);
    Memory.putLong(record + OFFSETS, offsets);
    Memory.putLong(record + WORD_MAP, 0);
  }
}
