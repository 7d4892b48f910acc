package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import java.nio.ByteOrder;
import jdk.internal.vm.annotation.ForceInline;

/**
 * Where the parts of a guest object lie. Objects are aligned to 8 bytes.
 *
 * <pre>
 *            0          4        8        12       16
 * instance   | class id | status | fields ...
 * array      | class id | status | length | unused | elements ...
 * mirror     | class id | status | fields ... | total size | count | references | primitives
 * </pre>
 *
 * A mirror (an instance of {@code java.lang.Class}) never moves and ends with its class's static
 * fields. Bits 2 and 3 of the status word are the collector's; the rest belong to monitors.
 */
public final class ObjectLayout {
  public static final int CLASS_OFFSET = 0;
  public static final int STATUS_OFFSET = 4;
  public static final int HEADER_SIZE = 8;
  public static final int LENGTH_OFFSET = 8;
  public static final int ELEMENTS_OFFSET = 16;
  public static final int REFERENCE_SIZE = 8;
  public static final int REFERENCE_SHIFT = 3;
  public static final int ALIGNMENT = 8;

  /** The bits of the status word that count the nursery collections an object has survived. */
  public static final int AGE_MASK = 0b1100;

  /** The bytes between a mirror's instance fields and its first static field. */
  public static final int MIRROR_STATICS_GAP = 8;

  private static final boolean CLASS_IS_LOW_HALF =
      ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN;

  private ObjectLayout() {}

  @ForceInline
  public static int classId(@Ref long object) {
    return Memory.getInt(object + CLASS_OFFSET);
  }

  @ForceInline
  public static int length(@Ref long array) {
    return Memory.getInt(array + LENGTH_OFFSET);
  }

  @ForceInline
  public static long arraySize(int length, int elementShift) {
    return align(ELEMENTS_OFFSET + ((long) length << elementShift));
  }

  @ForceInline
  public static long align(long size) {
    return (size + ALIGNMENT - 1) & -ALIGNMENT;
  }

  /** The first word of an object. */
  public static long header(int classId, int status) {
    return CLASS_IS_LOW_HALF
        ? (long) status << Integer.SIZE | classId
        : (long) classId << Integer.SIZE | Integer.toUnsignedLong(status);
  }

  /** Records a new mirror's extent. {@code totalSize} is the size that was allocated. */
  public static void initializeMirror(
      @Ref long mirror, int instanceSize, int totalSize, int staticReferenceCount) {
    long statics = mirror + align(instanceSize);
    Memory.putInt(statics, (int) align(totalSize));
    Memory.putInt(statics + Integer.BYTES, staticReferenceCount);
  }

  static int mirrorSize(@Ref long mirror, int instanceSize) {
    return Memory.getInt(mirror + instanceSize);
  }

  static int staticReferenceCount(@Ref long mirror, int instanceSize) {
    return Memory.getInt(mirror + instanceSize + Integer.BYTES);
  }
}
