package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.ArrayCopy;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.lang.management.ManagementFactory;
import jdk.internal.vm.annotation.ForceInline;

/** The blocks of memory that {@code Unsafe} allocates, fills and copies. */
@NativesOf("jdk/internal/misc/Unsafe")
public final class UnsafeMemoryNatives {
  private UnsafeMemoryNatives() {}

  @Native
  public static long allocateMemory0(VmThread thread, long size) {
    return reallocateMemory0(thread, 0, size);
  }

  /** Gives 0 when the system has no memory; the JDK makes the error. */
  @Native
  public static long reallocateMemory0(VmThread thread, @Address long address, long size) {
    return NativeMemory.of(thread).reallocate(thread, address, size);
  }

  @Native
  public static void freeMemory0(VmThread thread, @Address long address) {
    NativeMemory.of(thread).free(address);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void setMemory0(
      VmThread thread, @Ref long base, long offset, long size, byte value) {
    thread.countBytes(size);
    Memory.fill(base + offset, size, value);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void copyMemory0(
      VmThread thread,
      @Ref long source,
      long sourceOffset,
      @Ref long target,
      long targetOffset,
      long size) {
    ArrayCopy.move(thread, source + sourceOffset, target + targetOffset, size);
  }

  @Intrinsic(Effect.WRITES)
  public static void copySwapMemory0(
      VmThread thread,
      @Ref long source,
      long sourceOffset,
      @Ref long target,
      long targetOffset,
      long size,
      long elementSize) {
    long start = target + targetOffset;
    ArrayCopy.move(thread, source + sourceOffset, start, size);
    for (long at = start; at < start + size; at += elementSize) {
      switch ((int) elementSize) {
        case Short.BYTES -> Memory.putShort(at, Short.reverseBytes(Memory.getShort(at)));
        case Integer.BYTES -> Memory.putInt(at, Integer.reverseBytes(Memory.getInt(at)));
        default -> Memory.putLong(at, Long.reverseBytes(Memory.getLong(at)));
      }
    }
  }

  @Intrinsic(Effect.READS)
  public static @Ref long getUncompressedObject(@Address long address) {
    return Memory.getLong(address);
  }

  /** The host's public API has only the first of the three averages. */
  @Native
  public static int getLoadAverage0(Handle averages, int count) {
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    if (load < 0 || count == 0) {
      return load < 0 ? -1 : 0;
    }
    Memory.putDouble(GuestArrays.element(averages.nonNull(), 0, Kind.DOUBLE.shift), load);
    return 1;
  }
}
