package dev.inlay.jit.code;

import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import jdk.internal.vm.annotation.ForceInline;

/**
 * Keeps an exit's values for the deoptimiser, a slot each, and returns where the next ones go. Each
 * is stored as it is: the host would share a conversion between exits, and so move it to the hot
 * path.
 */
public final class KeptValues {
  private KeptValues() {}

  @ForceInline
  public static @Address long keep(@Address long at, int value) {
    Memory.putInt(at, value);
    return at + Frames.SLOT;
  }

  @ForceInline
  public static @Address long keep(@Address long at, long value) {
    Memory.putLong(at, value);
    return at + Frames.SLOT;
  }

  @ForceInline
  public static @Address long keep(@Address long at, float value) {
    Memory.putFloat(at, value);
    return at + Frames.SLOT;
  }

  @ForceInline
  public static @Address long keep(@Address long at, double value) {
    Memory.putDouble(at, value);
    return at + Frames.SLOT;
  }

  @ForceInline
  public static @Address long keep(@Address long at, int a, int b, int c, int d) {
    return keep(keep(keep(keep(at, a), b), c), d);
  }

  @ForceInline
  public static @Address long keep(@Address long at, long a, long b, long c, long d) {
    return keep(keep(keep(keep(at, a), b), c), d);
  }

  @ForceInline
  public static @Address long keep(@Address long at, double a, double b, double c, double d) {
    return keep(keep(keep(keep(at, a), b), c), d);
  }
}
