package dev.inlay.runtime.objects;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.CardTable;
import dev.inlay.runtime.heap.ClassLayout;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/** The meaning of {@code System.arraycopy}. */
public final class ArrayCopy {
  private ArrayCopy() {}

  /**
   * Copies without throwing or collecting. False means that {@link #copy} would throw; by then,
   * only elements that it would copy first have been copied.
   */
  public static boolean tryCopy(
      VmThread thread,
      @Ref long source,
      int sourceIndex,
      @Ref long target,
      int targetIndex,
      int length) {
    if (source == 0 || target == 0) {
      return false;
    }
    int sourceClass = ObjectLayout.classId(source);
    int targetClass = ObjectLayout.classId(target);
    long record = thread.metadataBase + targetClass;
    if (Memory.getInt(record + ClassRecord.COMPONENT) == 0
        || (sourceClass != targetClass && !holdReferences(thread, sourceClass, targetClass))
        || !isInBounds(source, sourceIndex, target, targetIndex, length)) {
      return false;
    }
    int shift = ClassLayout.elementShift(record);
    long from = GuestArrays.element(source, sourceIndex, shift);
    long to = GuestArrays.element(target, targetIndex, shift);
    long size = (long) length << shift;
    if (sourceClass != targetClass && !ClassRecord.isSubtype(thread, sourceClass, targetClass)) {
      return copyChecked(thread, from, target, to, size);
    }
    move(thread, from, to, size);
    if (ClassLayout.holdsReferences(record) && size > 0) {
      CardTable.markRange(thread.cardTableBias, to, size);
    }
    return true;
  }

  /** The same for two arrays that are known to hold one primitive type, of this size. */
  @ForceInline
  public static boolean tryCopyPrimitives(
      VmThread thread,
      @Ref long source,
      int sourceIndex,
      @Ref long target,
      int targetIndex,
      int length,
      int shift) {
    if (!isInBounds(source, sourceIndex, target, targetIndex, length)) {
      return false;
    }
    move(
        thread,
        GuestArrays.element(source, sourceIndex, shift),
        GuestArrays.element(target, targetIndex, shift),
        (long) length << shift);
    return true;
  }

  /** Copies, or throws what HotSpot does. */
  public static void copy(
      VmThread thread,
      @Ref long source,
      int sourceIndex,
      @Ref long target,
      int targetIndex,
      int length) {
    if (tryCopy(thread, source, sourceIndex, target, targetIndex, length)) {
      return;
    }
    if (source == 0 || target == 0) {
      throw GuestException.nullPointer();
    }
    VmClass from = componentOf(thread.classOf(source), "source");
    VmClass to = componentOf(thread.classOf(target), "destination");
    if (from.kind != to.kind) {
      throw mismatch(describe(from), describe(to));
    }
    checkIndex("source", sourceIndex, from, source);
    checkIndex("destination", targetIndex, to, target);
    if (length < 0) {
      throw outOfBounds("length " + length + " is negative");
    }
    checkIndex("last source", (long) sourceIndex + length, from, source);
    checkIndex("last destination", (long) targetIndex + length, to, target);
    throw to.isSubtypeOf(from)
        ? storeFailure(
            "element type mismatch: can not cast one of the elements of "
                + from
                + "[] to the type of the destination array, "
                + to)
        : mismatch(from.externalName(), to.externalName());
  }

  /**
   * Moves bytes between ranges that may overlap. Most copies are short, and are done here by
   * loading from both ends before storing; no aligned element is ever split between two accesses.
   */
  @ForceInline
  public static void move(VmThread thread, @Address long from, @Address long to, long size) {
    thread.countBytes(size);
    if (size > 32) {
      Memory.copy(from, to, size);
    } else if (size >= 8) {
      long first = Memory.getLong(from);
      long last = Memory.getLong(from + size - 8);
      if (size > 16) {
        long second = Memory.getLong(from + 8);
        Memory.putLong(to + size - 16, Memory.getLong(from + size - 16));
        Memory.putLong(to + 8, second);
      }
      Memory.putLong(to, first);
      Memory.putLong(to + size - 8, last);
    } else if (size >= 4) {
      int first = Memory.getInt(from);
      Memory.putInt(to + size - 4, Memory.getInt(from + size - 4));
      Memory.putInt(to, first);
    } else if (size >= 2) {
      short first = Memory.getShort(from);
      Memory.putShort(to + size - 2, Memory.getShort(from + size - 2));
      Memory.putShort(to, first);
    } else if (size == 1) {
      Memory.putByte(to, Memory.getByte(from));
    }
  }

  @ForceInline
  private static boolean isInBounds(
      @Ref long source, int sourceIndex, @Ref long target, int targetIndex, int length) {
    int sourceRest = ObjectLayout.length(source) - sourceIndex - length;
    int targetRest = ObjectLayout.length(target) - targetIndex - length;
    // One branch for all of it. An end that overflows is negative too.
    return (sourceIndex
            | targetIndex
            | length
            | (sourceIndex + length)
            | (targetIndex + length)
            | sourceRest
            | targetRest)
        >= 0;
  }

  private static boolean holdReferences(VmThread thread, int sourceClass, int targetClass) {
    long source = thread.metadataBase + sourceClass;
    return Memory.getInt(source + ClassRecord.COMPONENT) != 0
        && ClassLayout.holdsReferences(source)
        && ClassLayout.holdsReferences(thread.metadataBase + targetClass);
  }

  /** Each element is read once, so that a racing store cannot slip past its check. */
  private static boolean copyChecked(
      VmThread thread, @Address long from, @Ref long target, @Address long to, long size) {
    for (long at = 0; at < size; at += ObjectLayout.REFERENCE_SIZE) {
      long element = Memory.getLong(from + at);
      if (!ClassRecord.canStore(thread, target, element)) {
        return false;
      }
      Memory.putLong(to + at, element);
      CardTable.mark(thread.cardTableBias, to + at);
    }
    thread.countBytes(size);
    return true;
  }

  private static VmClass componentOf(VmClass type, String role) {
    if (!type.isArray()) {
      throw storeFailure(role + " type " + type + " is not an array");
    }
    return type.component();
  }

  private static void checkIndex(String role, long index, VmClass component, @Ref long array) {
    int length = ObjectLayout.length(array);
    if (role.startsWith("last") ? index > length : index < 0) {
      throw outOfBounds(
          role
              + " index "
              + index
              + " out of bounds for "
              + describe(component)
              + "["
              + length
              + "]");
    }
  }

  private static String describe(VmClass component) {
    return component.isPrimitive() ? component.name : "object array";
  }

  private static GuestException mismatch(String from, String to) {
    return storeFailure("type mismatch: can not copy " + from + "[] into " + to + "[]");
  }

  private static GuestException storeFailure(String message) {
    return GuestException.of("ArrayStoreException", "arraycopy: " + message);
  }

  private static GuestException outOfBounds(String message) {
    return GuestException.of("ArrayIndexOutOfBoundsException", "arraycopy: " + message);
  }
}
