package dev.inlay.runtime.objects;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/** Creates objects and arrays. Everything here but the {@code try} methods may collect. */
public final class Allocation {
  /** Up to this length, which is also a mask, every element's offset fits in an int. */
  public static final int SHORT_ARRAY = (1 << 28) - 1;

  private static final int MAXIMUM_ARRAY_LENGTH = Integer.MAX_VALUE - 2;

  private Allocation() {}

  /** Takes an instance from the thread's buffer, or gives 0 if it does not fit there. */
  @ForceInline
  public static @Ref long tryInstance(VmThread thread, int classId, long size) {
    return fits(thread, size) ? takeInstance(thread, classId, size) : 0;
  }

  @ForceInline
  public static boolean fits(VmThread thread, long size) {
    return thread.top + size <= thread.end;
  }

  /** Takes an instance that fits from the thread's buffer. */
  @ForceInline
  public static @Ref long takeInstance(VmThread thread, int classId, long size) {
    long object = thread.top;
    thread.top = object + size;
    return initialize(object, classId);
  }

  /**
   * Takes an array from the thread's buffer, or gives 0 if it does not fit or has no valid size.
   */
  @ForceInline
  public static @Ref long tryArray(VmThread thread, int classId, int shift, int length) {
    long array = thread.top;
    // Read as unsigned, a negative length is too large for any buffer.
    long top =
        array
            + ObjectLayout.align(ObjectLayout.ELEMENTS_OFFSET + ((length & 0xffffffffL) << shift));
    if (top > thread.end) {
      return 0;
    }
    thread.top = top;
    Memory.putInt(array + ObjectLayout.LENGTH_OFFSET, length);
    return initialize(array, classId);
  }

  /** Allocates an instance of a class that is initialised, or is being so. */
  public static @Ref long newInstance(VmThread thread, VmClass type) {

    long object = tryInstance(thread, type.id, type.instanceSize);
    return object != 0 ? object : initialize(allocate(thread, type.instanceSize), type.id);
  }

  public static @Ref long newArray(VmThread thread, VmClass arrayClass, int length) {
    int shift = arrayClass.component().kind.shift;
    long array = tryArray(thread, arrayClass.id, shift, length);
    if (array != 0) {
      return array;
    }
    checkLength(length);
    if (length > MAXIMUM_ARRAY_LENGTH) {
      throw Throwables.outOfMemory(thread, "Requested array size exceeds VM limit");
    }
    array = allocate(thread, ObjectLayout.arraySize(length, shift));
    if (length > SHORT_ARRAY) {
      thread.vm.hasLongArrays = true;
    }
    Memory.putInt(array + ObjectLayout.LENGTH_OFFSET, length);
    return initialize(array, arrayClass.id);
  }

  public static @Ref long newMultiArray(VmThread thread, VmClass arrayClass, int[] lengths) {
    for (int length : lengths) {
      checkLength(length);
    }
    return newNestedArray(thread, arrayClass, lengths, 0);
  }

  /** Zeroed memory that never moves, with no header yet. */
  public static @Address long allocatePinned(VmThread thread, long size) {
    return checked(thread, thread.vm.heap.allocatePinned(thread, size));
  }

  private static @Ref long newNestedArray(VmThread thread, VmClass type, int[] lengths, int depth) {
    if (depth == lengths.length - 1) {
      return newArray(thread, type, lengths[depth]);
    }
    try (HandleScope scope = thread.handleScope()) {
      Handle array = scope.handle(newArray(thread, type, lengths[depth]));
      for (int i = 0; i < lengths[depth]; i++) {
        long element = newNestedArray(thread, type.component(), lengths, depth + 1);
        GuestArrays.setRef(thread, array, i, element);
      }
      return array.get();
    }
  }

  public static void checkLength(int length) {
    if (length < 0) {
      throw GuestException.of("NegativeArraySizeException", Integer.toString(length));
    }
  }

  /** The fence keeps a thread that gets the reference through a race from seeing no header. */
  @ForceInline
  private static @Ref long initialize(@Address long object, int classId) {
    Memory.putInt(object + ObjectLayout.CLASS_OFFSET, classId);
    Memory.storeStoreFence();
    return object;
  }

  private static @Address long allocate(VmThread thread, long size) {
    return checked(thread, thread.vm.heap.allocate(thread, size));
  }

  private static @Address long checked(VmThread thread, @Address long memory) {
    if (memory == 0) {
      throw Throwables.outOfMemory(thread, "Java heap space");
    }
    return memory;
  }
}
