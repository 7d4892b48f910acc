package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.VmThread;
import java.util.Arrays;

/** The small {@code int} arrays in which natives exchange descriptors and offsets. */
public final class IntArrays {
  private IntArrays() {}

  public static @Ref long create(VmThread thread, int... values) {
    long array = Allocation.newArray(thread, thread.bootClass("[I"), values.length);
    store(array, values);
    return array;
  }

  public static int[] load(@Ref long array) {
    int[] values = new int[ObjectLayout.length(array)];
    Arrays.setAll(values, i -> Memory.getInt(GuestArrays.element(array, i, Kind.INT.shift)));
    return values;
  }

  public static void store(@Ref long array, int[] values) {
    GuestArrays.checkRange(array, 0, values.length);
    for (int i = 0; i < values.length; i++) {
      Memory.putInt(GuestArrays.element(array, i, Kind.INT.shift), values[i]);
    }
  }
}
