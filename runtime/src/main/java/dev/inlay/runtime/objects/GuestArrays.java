package dev.inlay.runtime.objects;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.CardTable;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import jdk.internal.vm.annotation.ForceInline;
import org.jspecify.annotations.Nullable;

/** Access to guest arrays from host code. Indices are not checked unless a method says so. */
public final class GuestArrays {
  private GuestArrays() {}

  @ForceInline
  public static @Address long element(@Ref long array, int index, int shift) {
    return array + ObjectLayout.ELEMENTS_OFFSET + ((long) index << shift);
  }

  public static @Ref long getRef(@Ref long array, int index) {
    return Memory.getLong(element(array, index, Kind.REFERENCE.shift));
  }

  /** Reads the handle only now, so {@code value} may come straight from an allocation. */
  public static void setRef(VmThread thread, Handle array, int index, @Ref long value) {
    long slot = element(array.get(), index, Kind.REFERENCE.shift);
    Memory.putLong(slot, value);
    CardTable.mark(thread.cardTableBias, slot);
  }

  public static Handle of(VmThread thread, VmClass component, int length) {
    return thread.handle(Allocation.newArray(thread, component.arrayClass(thread), length));
  }

  public static Handle ofObjects(VmThread thread, int length) {
    return of(thread, thread.vm.wellKnown().object, length);
  }

  public static Handle ofHandles(VmThread thread, VmClass component, List<Handle> objects) {
    Handle array = of(thread, component, objects.size());
    for (int i = 0; i < objects.size(); i++) {
      setRef(thread, array, i, objects.get(i).get());
    }
    return array;
  }

  public static Handle ofMirrors(VmThread thread, List<VmClass> types) {
    Handle array = of(thread, thread.vm.wellKnown().classClass, types.size());
    for (int i = 0; i < types.size(); i++) {
      setRef(thread, array, i, types.get(i).mirror());
    }
    return array;
  }

  public static Handle ofStrings(VmThread thread, List<? extends @Nullable String> strings) {
    Handle array = of(thread, thread.vm.wellKnown().string, strings.size());
    for (int i = 0; i < strings.size(); i++) {
      String text = strings.get(i);
      setRef(thread, array, i, text == null ? 0 : Strings.create(thread, text));
    }
    return array;
  }

  public static @Ref long ofBytes(VmThread thread, byte[] bytes) {
    long array = Allocation.newArray(thread, thread.vm.wellKnown().byteArray, bytes.length);
    Memory.write(bytes, 0, bytes.length, element(array, 0, 0));
    return array;
  }

  public static byte[] toBytes(@Ref long array) {
    return toBytes(array, 0, ObjectLayout.length(array));
  }

  /** Copies part of a byte array, after checking the range. */
  public static byte[] toBytes(@Ref long array, int offset, int length) {
    checkRange(array, offset, length);
    byte[] bytes = new byte[length];
    Memory.read(element(array, offset, 0), bytes, 0, length);
    return bytes;
  }

  public static void checkRange(@Ref long array, int offset, int length) {
    if (offset < 0 || length < 0 || length > ObjectLayout.length(array) - offset) {
      throw GuestException.of("ArrayIndexOutOfBoundsException", null);
    }
  }
}
