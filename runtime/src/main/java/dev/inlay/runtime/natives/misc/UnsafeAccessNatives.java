package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.heap.CardTable;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The plain loads and stores of {@code Unsafe}. A null base makes the offset an address. Each takes
 * its receiver, which tells it from the overload that has no base.
 */
@NativesOf("jdk/internal/misc/Unsafe")
public final class UnsafeAccessNatives {
  private UnsafeAccessNatives() {}

  @Intrinsic(Effect.READS)
  @ForceInline
  public static boolean getBoolean(@Ref long self, @Ref long base, long offset) {
    return Memory.getByte(base + offset) != 0;
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putBoolean(@Ref long self, @Ref long base, long offset, boolean value) {
    Memory.putByte(base + offset, (byte) (value ? 1 : 0));
  }

  @Intrinsic(Effect.READS)
  @ForceInline
  public static byte getByte(@Ref long self, @Ref long base, long offset) {
    return Memory.getByte(base + offset);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putByte(@Ref long self, @Ref long base, long offset, byte value) {
    Memory.putByte(base + offset, value);
  }

  @Intrinsic(
      value = Effect.READS,
      names = {"getShort", "getShortUnaligned"})
  @ForceInline
  public static short getShort(@Ref long self, @Ref long base, long offset) {
    return Memory.getShort(base + offset);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"putShort", "putShortUnaligned"})
  @ForceInline
  public static void putShort(@Ref long self, @Ref long base, long offset, short value) {
    Memory.putShort(base + offset, value);
  }

  @Intrinsic(
      value = Effect.READS,
      names = {"getChar", "getCharUnaligned"})
  @ForceInline
  public static char getChar(@Ref long self, @Ref long base, long offset) {
    return Memory.getChar(base + offset);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"putChar", "putCharUnaligned"})
  @ForceInline
  public static void putChar(@Ref long self, @Ref long base, long offset, char value) {
    Memory.putChar(base + offset, value);
  }

  @Intrinsic(
      value = Effect.READS,
      names = {"getInt", "getIntUnaligned"})
  @ForceInline
  public static int getInt(@Ref long self, @Ref long base, long offset) {
    return Memory.getInt(base + offset);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"putInt", "putIntUnaligned"})
  @ForceInline
  public static void putInt(@Ref long self, @Ref long base, long offset, int value) {
    Memory.putInt(base + offset, value);
  }

  @Intrinsic(
      value = Effect.READS,
      names = {"getLong", "getLongUnaligned"})
  @ForceInline
  public static long getLong(@Ref long self, @Ref long base, long offset) {
    return Memory.getLong(base + offset);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"putLong", "putLongUnaligned"})
  @ForceInline
  public static void putLong(@Ref long self, @Ref long base, long offset, long value) {
    Memory.putLong(base + offset, value);
  }

  @Intrinsic(Effect.READS)
  @ForceInline
  public static float getFloat(@Ref long self, @Ref long base, long offset) {
    return Memory.getFloat(base + offset);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putFloat(@Ref long self, @Ref long base, long offset, float value) {
    Memory.putFloat(base + offset, value);
  }

  @Intrinsic(Effect.READS)
  @ForceInline
  public static double getDouble(@Ref long self, @Ref long base, long offset) {
    return Memory.getDouble(base + offset);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putDouble(@Ref long self, @Ref long base, long offset, double value) {
    Memory.putDouble(base + offset, value);
  }

  @Intrinsic(Effect.READS)
  @ForceInline
  public static @Ref long getReference(@Ref long self, @Ref long base, long offset) {
    return Memory.getLong(base + offset);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putReference(
      VmThread thread, @Ref long self, @Ref long base, long offset, @Ref long value) {
    Memory.putLong(base + offset, value);
    mark(thread, base, offset);
  }

  /** The write barrier. The card table covers only the heap, so a bare address has no card. */
  @ForceInline
  static void mark(VmThread thread, @Ref long base, long offset) {
    if (base != 0) {
      CardTable.mark(thread.cardTableBias, base + offset);
    }
  }
}
