package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** Creates and accesses arrays whose type is known only at run time. */
@NativesOf("java/lang/reflect/Array")
public final class ArrayNatives {
  private ArrayNatives() {}

  @Native
  public static int getLength(VmThread thread, Handle array) {
    elementKind(thread, array);
    return ObjectLayout.length(array.get());
  }

  @Native
  public static @Ref long newArray(VmThread thread, VmClass component, int length) {
    Allocation.checkLength(length);
    return Allocation.newArray(thread, arrayOf(thread, component), length);
  }

  @Native
  public static @Ref long multiNewArray(VmThread thread, VmClass component, Handle dimensions) {
    int[] lengths = new int[ObjectLayout.length(dimensions.nonNull())];
    if (lengths.length == 0 || lengths.length > VmClass.MAXIMUM_DIMENSIONS) {
      throw illegal(null);
    }
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = Memory.getInt(GuestArrays.element(dimensions.get(), i, Kind.INT.shift));
      Allocation.checkLength(lengths[i]);
    }
    VmClass type = component;
    for (int i = 0; i < lengths.length; i++) {
      type = arrayOf(thread, type);
    }
    return Allocation.newMultiArray(thread, type, lengths);
  }

  @Native
  public static @Ref long get(VmThread thread, Handle array, int index) {
    Kind kind = elementKind(thread, array);
    return Boxes.box(thread, kind, kind.load(element(array, index, kind)));
  }

  @Native
  public static boolean getBoolean(VmThread thread, Handle array, int index) {
    return load(thread, array, index, Kind.BOOLEAN) != 0;
  }

  @Native
  public static byte getByte(VmThread thread, Handle array, int index) {
    return (byte) load(thread, array, index, Kind.BYTE);
  }

  @Native
  public static char getChar(VmThread thread, Handle array, int index) {
    return (char) load(thread, array, index, Kind.CHAR);
  }

  @Native
  public static short getShort(VmThread thread, Handle array, int index) {
    return (short) load(thread, array, index, Kind.SHORT);
  }

  @Native
  public static int getInt(VmThread thread, Handle array, int index) {
    return (int) load(thread, array, index, Kind.INT);
  }

  @Native
  public static long getLong(VmThread thread, Handle array, int index) {
    return load(thread, array, index, Kind.LONG);
  }

  @Native
  public static float getFloat(VmThread thread, Handle array, int index) {
    return Float.intBitsToFloat((int) load(thread, array, index, Kind.FLOAT));
  }

  @Native
  public static double getDouble(VmThread thread, Handle array, int index) {
    return Double.longBitsToDouble(load(thread, array, index, Kind.DOUBLE));
  }

  @Native
  public static void set(VmThread thread, Handle array, int index, Handle value) {
    Kind kind = elementKind(thread, array);
    if (kind != Kind.REFERENCE && value.isNull()) {
      throw illegal(null);
    }
    long address = element(array, index, kind);
    if (kind != Kind.REFERENCE) {
      kind.store(address, Widening.unbox(thread, value.get(), kind));
    } else if (ClassRecord.canStore(thread, array.get(), value.get())) {
      GuestArrays.setRef(thread, array, index, value.get());
    } else {
      throw illegal("array element type mismatch");
    }
  }

  @Native
  public static void setBoolean(VmThread thread, Handle array, int index, boolean value) {
    store(thread, array, index, Kind.BOOLEAN, value ? 1 : 0);
  }

  @Native
  public static void setByte(VmThread thread, Handle array, int index, byte value) {
    store(thread, array, index, Kind.BYTE, value);
  }

  @Native
  public static void setChar(VmThread thread, Handle array, int index, char value) {
    store(thread, array, index, Kind.CHAR, value);
  }

  @Native
  public static void setShort(VmThread thread, Handle array, int index, short value) {
    store(thread, array, index, Kind.SHORT, value);
  }

  @Native
  public static void setInt(VmThread thread, Handle array, int index, int value) {
    store(thread, array, index, Kind.INT, value);
  }

  @Native
  public static void setLong(VmThread thread, Handle array, int index, long value) {
    store(thread, array, index, Kind.LONG, value);
  }

  @Native
  public static void setFloat(VmThread thread, Handle array, int index, float value) {
    store(thread, array, index, Kind.FLOAT, Float.floatToRawIntBits(value));
  }

  @Native
  public static void setDouble(VmThread thread, Handle array, int index, double value) {
    store(thread, array, index, Kind.DOUBLE, Double.doubleToRawLongBits(value));
  }

  private static long load(VmThread thread, Handle array, int index, Kind to) {
    Kind kind = primitiveElementKind(thread, array);
    return Widening.widen(kind, to, kind.load(element(array, index, kind)));
  }

  private static void store(VmThread thread, Handle array, int index, Kind from, long bits) {
    Kind kind = primitiveElementKind(thread, array);
    kind.store(element(array, index, kind), Widening.widen(from, kind, bits));
  }

  private static Kind elementKind(VmThread thread, Handle array) {
    VmClass component = thread.classOf(array.nonNull()).componentType;
    if (component == null) {
      throw illegal("Argument is not an array");
    }
    return component.kind;
  }

  private static Kind primitiveElementKind(VmThread thread, Handle array) {
    Kind kind = elementKind(thread, array);
    if (kind == Kind.REFERENCE) {
      throw illegal("Argument is not an array of primitive type");
    }
    return kind;
  }

  private static @Address long element(Handle array, int index, Kind kind) {
    GuestArrays.checkRange(array.get(), index, 1);
    return GuestArrays.element(array.get(), index, kind.shift);
  }

  private static VmClass arrayOf(VmThread thread, VmClass component) {
    if (component.kind == Kind.VOID
        || component.name.startsWith("[", VmClass.MAXIMUM_DIMENSIONS - 1)) {
      throw illegal(null);
    }
    return component.arrayClass(thread);
  }

  private static GuestException illegal(@Nullable String message) {
    return GuestException.of("IllegalArgumentException", message);
  }
}
