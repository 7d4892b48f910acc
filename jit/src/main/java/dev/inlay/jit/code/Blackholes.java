package dev.inlay.jit.code;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/**
 * Uses values so that the host cannot drop the code that makes them. The fence, which is no
 * instruction on x86-64, keeps the host from merging the stores or moving them out of a loop.
 */
public final class Blackholes {
  private Blackholes() {}

  @ForceInline
  public static void consumeLong(VmThread thread, long value) {
    thread.blackhole = value;
    Memory.storeFence();
  }

  @ForceInline
  public static void consumeInt(VmThread thread, int value) {
    consumeLong(thread, value);
  }

  @ForceInline
  public static void consumeFloat(VmThread thread, float value) {
    consumeLong(thread, Float.floatToRawIntBits(value));
  }

  @ForceInline
  public static void consumeDouble(VmThread thread, double value) {
    consumeLong(thread, Double.doubleToRawLongBits(value));
  }
}
