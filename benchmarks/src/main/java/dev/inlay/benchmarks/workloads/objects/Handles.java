package dev.inlay.benchmarks.workloads.objects;

import dev.inlay.benchmarks.guest.Workload;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/** Calls constant, combined and varying method handles, and a variable handle. */
public final class Handles implements Workload {
  private static final MethodHandle SCALE = find("scale");
  private static final MethodHandle BLEND = find("blend");
  private static final MethodHandle SCALE_THEN_BLEND =
      MethodHandles.filterArguments(BLEND, 0, MethodHandles.insertArguments(SCALE, 1, 31));
  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(int[].class);

  private final MethodHandle[] table = {SCALE, BLEND, SCALE_THEN_BLEND};

  @Override
  public long run() {
    int[] slots = new int[64];
    try {
      int value = 1;
      for (int i = 0; i < 50_000; i++) {
        value = (int) SCALE_THEN_BLEND.invokeExact(value, i);
        value += (int) table[i % table.length].invokeExact(value, 6);
        SLOT.setRelease(slots, i & 63, value + (int) SLOT.getAcquire(slots, i & 63));
      }
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
    return Arrays.hashCode(slots);
  }

  static int scale(int value, int factor) {
    return value * factor;
  }

  static int blend(int value, int other) {
    return (value >>> 3) ^ other;
  }

  private static MethodHandle find(String name) {
    MethodType type = MethodType.methodType(int.class, int.class, int.class);
    try {
      return MethodHandles.lookup().findStatic(Handles.class, name, type);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
