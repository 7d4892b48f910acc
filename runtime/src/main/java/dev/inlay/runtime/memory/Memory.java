package dev.inlay.runtime.memory;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Objects;
import jdk.internal.misc.Unsafe;
import jdk.internal.vm.annotation.ForceInline;

/**
 * Unchecked access to memory outside the host's heap. This is the only class that names {@code
 * Unsafe}, besides generated code. The host honours {@code ForceInline} when Inlay is on its boot
 * class path.
 */
public final class Memory {
  /** For generated code: the host would have to inline, and profile, a method here at every use. */
  public static final Unsafe UNSAFE = Unsafe.getUnsafe();

  private static final long ADDRESS = UNSAFE.objectFieldOffset(Buffer.class, "address");

  // Unsafe's own constants changed their type in JDK 25. A heap buffer's address is the same
  // offset.
  private static final long BYTES = UNSAFE.getLong(ByteBuffer.allocate(0), ADDRESS);
  private static final long LONGS = UNSAFE.getLong(LongBuffer.allocate(0), ADDRESS);

  private Memory() {}

  /** Reserves uninitialised memory; the system commits its pages when they are first touched. */
  public static @Address long allocate(long size) {
    return UNSAFE.allocateMemory(size);
  }

  public static @Address long reallocate(@Address long address, long size) {
    return UNSAFE.reallocateMemory(address, size);
  }

  /** Adds one to a static long of the host, final or not, and returns its new value. */
  public static long incrementStatic(Field field) {
    return UNSAFE.getAndAddLong(UNSAFE.staticFieldBase(field), UNSAFE.staticFieldOffset(field), 1)
        + 1;
  }

  public static int pageSize() {
    return UNSAFE.pageSize();
  }

  public static void free(@Address long address) {
    UNSAFE.freeMemory(address);
  }

  public static void fill(@Address long address, long size, byte value) {
    UNSAFE.setMemory(address, size, value);
  }

  /** Copies as if through a buffer, in the widest units that the alignment allows. */
  @ForceInline
  public static void copy(@Address long from, @Address long to, long size) {
    UNSAFE.copyMemory(from, to, size);
  }

  public static void read(@Address long from, byte[] to, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, to.length);
    UNSAFE.copyMemory(null, from, to, BYTES + offset, length);
  }

  public static void write(long[] from, int offset, int length, @Address long to) {
    Objects.checkFromIndexSize(offset, length, from.length);
    long start = LONGS + (long) offset * Long.BYTES;
    UNSAFE.copyMemory(from, start, null, to, (long) length * Long.BYTES);
  }

  public static void write(byte[] from, int offset, int length, @Address long to) {
    Objects.checkFromIndexSize(offset, length, from.length);
    UNSAFE.copyMemory(from, BYTES + offset, null, to, length);
  }

  /**
   * A host array of any primitive type, which is copied whole. Measuring it calls the host's
   * natives, which costs more than a short copy, so keep one that is used often.
   */
  public static final class HostArray {
    public final int length;

    private final Object array;
    private final long base;
    private final long size;

    public HostArray(Object array) {
      int scale = UNSAFE.arrayIndexScale(array.getClass());
      this.array = array;
      length = Array.getLength(array);
      // Only elements of eight bytes may need padding after the header.
      base = scale == Long.BYTES ? LONGS : BYTES;
      size = (long) length * scale;
    }

    public void readFrom(@Address long from) {
      UNSAFE.copyMemory(null, from, array, base, size);
    }

    public void writeTo(@Address long to) {
      UNSAFE.copyMemory(array, base, null, to, size);
    }
  }

  @ForceInline
  public static byte getByte(@Address long address) {
    return UNSAFE.getByte(null, address);
  }

  @ForceInline
  public static void putByte(@Address long address, byte value) {
    UNSAFE.putByte(null, address, value);
  }

  @ForceInline
  public static char getChar(@Address long address) {
    return UNSAFE.getChar(null, address);
  }

  @ForceInline
  public static void putChar(@Address long address, char value) {
    UNSAFE.putChar(null, address, value);
  }

  @ForceInline
  public static short getShort(@Address long address) {
    return UNSAFE.getShort(null, address);
  }

  @ForceInline
  public static void putShort(@Address long address, short value) {
    UNSAFE.putShort(null, address, value);
  }

  @ForceInline
  public static int getInt(@Address long address) {
    return UNSAFE.getInt(null, address);
  }

  @ForceInline
  public static void putInt(@Address long address, int value) {
    UNSAFE.putInt(null, address, value);
  }

  @ForceInline
  public static long getLong(@Address long address) {
    return UNSAFE.getLong(null, address);
  }

  @ForceInline
  public static void putLong(@Address long address, long value) {
    UNSAFE.putLong(null, address, value);
  }

  @ForceInline
  public static float getFloat(@Address long address) {
    return UNSAFE.getFloat(null, address);
  }

  @ForceInline
  public static void putFloat(@Address long address, float value) {
    UNSAFE.putFloat(null, address, value);
  }

  @ForceInline
  public static double getDouble(@Address long address) {
    return UNSAFE.getDouble(null, address);
  }

  @ForceInline
  public static void putDouble(@Address long address, double value) {
    UNSAFE.putDouble(null, address, value);
  }

  @ForceInline
  public static byte getByteVolatile(@Address long address) {
    return UNSAFE.getByteVolatile(null, address);
  }

  @ForceInline
  public static void putByteVolatile(@Address long address, byte value) {
    UNSAFE.putByteVolatile(null, address, value);
  }

  @ForceInline
  public static short getShortVolatile(@Address long address) {
    return UNSAFE.getShortVolatile(null, address);
  }

  @ForceInline
  public static void putShortVolatile(@Address long address, short value) {
    UNSAFE.putShortVolatile(null, address, value);
  }

  @ForceInline
  public static int getIntVolatile(@Address long address) {
    return UNSAFE.getIntVolatile(null, address);
  }

  @ForceInline
  public static void putIntVolatile(@Address long address, int value) {
    UNSAFE.putIntVolatile(null, address, value);
  }

  @ForceInline
  public static long getLongVolatile(@Address long address) {
    return UNSAFE.getLongVolatile(null, address);
  }

  @ForceInline
  public static void putLongVolatile(@Address long address, long value) {
    UNSAFE.putLongVolatile(null, address, value);
  }

  @ForceInline
  public static void putIntRelease(@Address long address, int value) {
    UNSAFE.putIntRelease(null, address, value);
  }

  @ForceInline
  public static boolean compareAndSetInt(@Address long address, int expected, int value) {
    return UNSAFE.compareAndSetInt(null, address, expected, value);
  }

  @ForceInline
  public static int compareAndExchangeInt(@Address long address, int expected, int value) {
    return UNSAFE.compareAndExchangeInt(null, address, expected, value);
  }

  @ForceInline
  public static int getAndAddInt(@Address long address, int delta) {
    return UNSAFE.getAndAddInt(null, address, delta);
  }

  @ForceInline
  public static int getAndSetInt(@Address long address, int value) {
    return UNSAFE.getAndSetInt(null, address, value);
  }

  @ForceInline
  public static void putLongRelease(@Address long address, long value) {
    UNSAFE.putLongRelease(null, address, value);
  }

  @ForceInline
  public static boolean compareAndSetLong(@Address long address, long expected, long value) {
    return UNSAFE.compareAndSetLong(null, address, expected, value);
  }

  @ForceInline
  public static long compareAndExchangeLong(@Address long address, long expected, long value) {
    return UNSAFE.compareAndExchangeLong(null, address, expected, value);
  }

  @ForceInline
  public static long getAndAddLong(@Address long address, long delta) {
    return UNSAFE.getAndAddLong(null, address, delta);
  }

  @ForceInline
  public static long getAndSetLong(@Address long address, long value) {
    return UNSAFE.getAndSetLong(null, address, value);
  }

  @ForceInline
  public static void loadFence() {
    UNSAFE.loadFence();
  }

  @ForceInline
  public static void storeFence() {
    UNSAFE.storeFence();
  }

  @ForceInline
  public static void storeStoreFence() {
    UNSAFE.storeStoreFence();
  }

  @ForceInline
  public static void fullFence() {
    UNSAFE.fullFence();
  }

  /** A view of memory for the host's channels and codecs. It does not own the memory. */
  public static ByteBuffer asBuffer(@Address long address, int length) {
    ByteBuffer view = Buffers.EMPTY.duplicate();
    UNSAFE.putLong(view, ADDRESS, address);
    UNSAFE.putInt(view, Buffers.CAPACITY, length);
    return view.limit(length);
  }

  public static @Address long addressOf(ByteBuffer direct) {
    return UNSAFE.getLong(direct, ADDRESS);
  }

  /** Reads a private reference field of a host object. */
  public static Object hostField(Object object, Class<?> declarer, String name) {
    return UNSAFE.getReference(declarer.cast(object), UNSAFE.objectFieldOffset(declarer, name));
  }

  /** Releases a mapping now, where the host would wait for its buffer to be collected. */
  public static void unmap(ByteBuffer mapped) {
    UNSAFE.invokeCleaner(mapped);
  }

  private static final class Buffers {
    static final ByteBuffer EMPTY = ByteBuffer.allocateDirect(0);
    static final long CAPACITY = UNSAFE.objectFieldOffset(Buffer.class, "capacity");
  }
}
