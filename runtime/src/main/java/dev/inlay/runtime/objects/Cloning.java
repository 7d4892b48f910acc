package dev.inlay.runtime.objects;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.heap.CardTable;
import dev.inlay.runtime.heap.ClassLayout;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/** The meaning of {@code Object.clone}. */
public final class Cloning {
  private Cloning() {}

  /** Clones into the thread's buffer without throwing or collecting, or else gives 0. */
  public static @Ref long tryClone(VmThread thread, @Ref long object) {
    int classId = ObjectLayout.classId(object);
    long record = thread.metadataBase + classId;
    long copy;
    long size;
    if (Memory.getInt(record + ClassRecord.COMPONENT) != 0) {
      int shift = ClassLayout.elementShift(record);
      int length = ObjectLayout.length(object);
      copy = Allocation.tryArray(thread, classId, shift, length);
      size = ObjectLayout.arraySize(length, shift);
    } else {
      VmClass type = thread.classOf(object);
      size = type.instanceSize;
      copy = isPlain(thread, type) ? Allocation.tryInstance(thread, classId, size) : 0;
    }
    if (copy != 0) {
      copyBody(thread, object, copy, size);
    }
    return copy;
  }

  public static @Ref long clone(VmThread thread, Handle object) {
    long copy = tryClone(thread, object.get());
    if (copy != 0) {
      return copy;
    }
    VmClass type = thread.classOf(object.get());
    if (!isCloneable(thread, type)) {
      throw GuestException.of("CloneNotSupportedException", type.externalName());
    }
    long size = type.instanceSize;
    if (type.isArray()) {
      int length = ObjectLayout.length(object.get());
      size = ObjectLayout.arraySize(length, type.component().kind.shift);
      copy = Allocation.newArray(thread, type, length);
    } else {
      copy = Allocation.newInstance(thread, type);
    }
    copyBody(thread, object.get(), copy, size);
    if (!type.isArray() || !type.component().isPrimitive()) {
      CardTable.markRange(thread.cardTableBias, copy, size);
    }
    if (type.hasFinalizer) {
      Handle born = thread.handle(copy);
      Calls.call(thread, ClassRecord.birthMethod(type), born);
      return born.get();
    }
    return copy;
  }

  /** Whether an instance of a class can be cloned, and its copy needs nothing but its fields. */
  public static boolean isPlain(VmThread thread, VmClass type) {
    return !type.hasFinalizer && isCloneable(thread, type);
  }

  private static boolean isCloneable(VmThread thread, VmClass type) {
    WellKnown known = thread.vm.wellKnown();
    return ClassRecord.isSubtype(thread, type.id, known.cloneable.id)
        && !ClassRecord.isSubtype(thread, type.id, known.reference.id);
  }

  /** The fence stands for the one that ends a constructor: final fields are copied too. */
  @ForceInline
  private static void copyBody(VmThread thread, @Ref long from, @Ref long to, long size) {
    int header = ObjectLayout.HEADER_SIZE;
    ArrayCopy.move(thread, from + header, to + header, size - header);
    Memory.storeStoreFence();
  }
}
