package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/** The ordered and atomic accesses of {@code Unsafe}, and its fences. */
@NativesOf("jdk/internal/misc/Unsafe")
public final class UnsafeAtomicNatives {
  private UnsafeAtomicNatives() {}

  @Intrinsic(
      value = Effect.WRITES,
      names = {"getBooleanVolatile", "getBooleanAcquire", "getBooleanOpaque"})
  @ForceInline
  public static boolean getBooleanVolatile(@Ref long self, @Ref long base, long offset) {
    return Memory.getByteVolatile(base + offset) != 0;
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putBooleanVolatile(
      @Ref long self, @Ref long base, long offset, boolean value) {
    Memory.putByteVolatile(base + offset, (byte) (value ? 1 : 0));
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"getByteVolatile", "getByteAcquire", "getByteOpaque"})
  @ForceInline
  public static byte getByteVolatile(@Ref long self, @Ref long base, long offset) {
    return Memory.getByteVolatile(base + offset);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putByteVolatile(@Ref long self, @Ref long base, long offset, byte value) {
    Memory.putByteVolatile(base + offset, value);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"getShortVolatile", "getShortAcquire", "getShortOpaque"})
  @ForceInline
  public static short getShortVolatile(@Ref long self, @Ref long base, long offset) {
    return Memory.getShortVolatile(base + offset);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putShortVolatile(@Ref long self, @Ref long base, long offset, short value) {
    Memory.putShortVolatile(base + offset, value);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"getCharVolatile", "getCharAcquire", "getCharOpaque"})
  @ForceInline
  public static char getCharVolatile(@Ref long self, @Ref long base, long offset) {
    return (char) Memory.getShortVolatile(base + offset);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putCharVolatile(@Ref long self, @Ref long base, long offset, char value) {
    Memory.putShortVolatile(base + offset, (short) value);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"getIntVolatile", "getIntAcquire", "getIntOpaque"})
  @ForceInline
  public static int getIntVolatile(@Ref long self, @Ref long base, long offset) {
    return Memory.getIntVolatile(base + offset);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putIntVolatile(@Ref long self, @Ref long base, long offset, int value) {
    Memory.putIntVolatile(base + offset, value);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"putIntRelease", "putIntOpaque"})
  @ForceInline
  public static void putIntRelease(@Ref long self, @Ref long base, long offset, int value) {
    Memory.putIntRelease(base + offset, value);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {
        "compareAndSetInt",
        "weakCompareAndSetInt",
        "weakCompareAndSetIntPlain",
        "weakCompareAndSetIntAcquire",
        "weakCompareAndSetIntRelease"
      })
  @ForceInline
  public static boolean compareAndSetInt(
      @Ref long self, @Ref long base, long offset, int expected, int value) {
    return Memory.compareAndSetInt(base + offset, expected, value);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static int compareAndExchangeInt(
      @Ref long self, @Ref long base, long offset, int expected, int value) {
    return Memory.compareAndExchangeInt(base + offset, expected, value);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static int getAndSetInt(@Ref long self, @Ref long base, long offset, int value) {
    return Memory.getAndSetInt(base + offset, value);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static int getAndAddInt(@Ref long self, @Ref long base, long offset, int delta) {
    return Memory.getAndAddInt(base + offset, delta);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"getLongVolatile", "getLongAcquire", "getLongOpaque"})
  @ForceInline
  public static long getLongVolatile(@Ref long self, @Ref long base, long offset) {
    return Memory.getLongVolatile(base + offset);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putLongVolatile(@Ref long self, @Ref long base, long offset, long value) {
    Memory.putLongVolatile(base + offset, value);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"putLongRelease", "putLongOpaque"})
  @ForceInline
  public static void putLongRelease(@Ref long self, @Ref long base, long offset, long value) {
    Memory.putLongRelease(base + offset, value);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {
        "compareAndSetLong",
        "weakCompareAndSetLong",
        "weakCompareAndSetLongPlain",
        "weakCompareAndSetLongAcquire",
        "weakCompareAndSetLongRelease"
      })
  @ForceInline
  public static boolean compareAndSetLong(
      @Ref long self, @Ref long base, long offset, long expected, long value) {
    return Memory.compareAndSetLong(base + offset, expected, value);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static long compareAndExchangeLong(
      @Ref long self, @Ref long base, long offset, long expected, long value) {
    return Memory.compareAndExchangeLong(base + offset, expected, value);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static long getAndSetLong(@Ref long self, @Ref long base, long offset, long value) {
    return Memory.getAndSetLong(base + offset, value);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static long getAndAddLong(@Ref long self, @Ref long base, long offset, long delta) {
    return Memory.getAndAddLong(base + offset, delta);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"getFloatVolatile", "getFloatAcquire", "getFloatOpaque"})
  @ForceInline
  public static float getFloatVolatile(@Ref long self, @Ref long base, long offset) {
    return Float.intBitsToFloat(Memory.getIntVolatile(base + offset));
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putFloatVolatile(@Ref long self, @Ref long base, long offset, float value) {
    Memory.putIntVolatile(base + offset, Float.floatToRawIntBits(value));
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"getDoubleVolatile", "getDoubleAcquire", "getDoubleOpaque"})
  @ForceInline
  public static double getDoubleVolatile(@Ref long self, @Ref long base, long offset) {
    return Double.longBitsToDouble(Memory.getLongVolatile(base + offset));
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putDoubleVolatile(@Ref long self, @Ref long base, long offset, double value) {
    Memory.putLongVolatile(base + offset, Double.doubleToRawLongBits(value));
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"getReferenceVolatile", "getReferenceAcquire", "getReferenceOpaque"})
  @ForceInline
  public static @Ref long getReferenceVolatile(@Ref long self, @Ref long base, long offset) {
    return Memory.getLongVolatile(base + offset);
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void putReferenceVolatile(
      VmThread thread, @Ref long self, @Ref long base, long offset, @Ref long value) {
    Memory.putLongVolatile(base + offset, value);
    UnsafeAccessNatives.mark(thread, base, offset);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {"putReferenceRelease", "putReferenceOpaque"})
  @ForceInline
  public static void putReferenceRelease(
      VmThread thread, @Ref long self, @Ref long base, long offset, @Ref long value) {
    Memory.putLongRelease(base + offset, value);
    UnsafeAccessNatives.mark(thread, base, offset);
  }

  @Intrinsic(
      value = Effect.WRITES,
      names = {
        "compareAndSetReference",
        "weakCompareAndSetReference",
        "weakCompareAndSetReferencePlain",
        "weakCompareAndSetReferenceAcquire",
        "weakCompareAndSetReferenceRelease"
      })
  @ForceInline
  public static boolean compareAndSetReference(
      VmThread thread,
      @Ref long self,
      @Ref long base,
      long offset,
      @Ref long expected,
      @Ref long value) {
    boolean result = Memory.compareAndSetLong(base + offset, expected, value);
    UnsafeAccessNatives.mark(thread, base, offset);
    return result;
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static @Ref long compareAndExchangeReference(
      VmThread thread,
      @Ref long self,
      @Ref long base,
      long offset,
      @Ref long expected,
      @Ref long value) {
    long result = Memory.compareAndExchangeLong(base + offset, expected, value);
    UnsafeAccessNatives.mark(thread, base, offset);
    return result;
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static @Ref long getAndSetReference(
      VmThread thread, @Ref long self, @Ref long base, long offset, @Ref long value) {
    long result = Memory.getAndSetLong(base + offset, value);
    UnsafeAccessNatives.mark(thread, base, offset);
    return result;
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void loadFence() {
    Memory.loadFence();
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void storeFence() {
    Memory.storeFence();
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void storeStoreFence() {
    Memory.storeFence();
  }

  @Intrinsic(Effect.WRITES)
  @ForceInline
  public static void fullFence() {
    Memory.fullFence();
  }
}
