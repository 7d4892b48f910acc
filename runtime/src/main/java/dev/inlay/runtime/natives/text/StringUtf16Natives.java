package dev.inlay.runtime.natives.text;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteOrder;
import jdk.internal.vm.annotation.ForceInline;

/** Strings of two bytes a character, in the host's byte order. */
@NativesOf("java/lang/StringUTF16")
public final class StringUtf16Natives {
  private StringUtf16Natives() {}

  @Intrinsic(Effect.NONE)
  @Releases(to = 21)
  public static boolean isBigEndian() {
    return ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN;
  }

  @Intrinsic(Effect.READS)
  @ForceInline
  public static char getChar(@Ref long value, int index) {
    return holds(value, index) ? Memory.getChar(GuestArrays.element(value, index, 1)) : 0;
  }

  @Intrinsic(Effect.WRITES_ARRAYS)
  @ForceInline
  public static void putChar(@Ref long value, int index, int character) {
    if (holds(value, index)) {
      Memory.putChar(GuestArrays.element(value, index, 1), (char) character);
    }
  }

  /**
   * Serves both overloads: the source is a {@code char[]}, or a {@code byte[]} of wide characters.
   * Gives the number that fitted, which JDK 17 only compares with the count.
   */
  @Intrinsic(Effect.WRITES_ARRAYS)
  @ForceInline
  public static int compress(
      VmThread thread, @Ref long source, int from, @Ref long target, int to, int count) {
    return Words.compress(thread, source, from, target, to, count, Words.ABOVE_LATIN1);
  }

  @Intrinsic(Effect.READS)
  public static int compareValues(
      VmThread thread, @Ref long value, @Ref long other, int length, int otherLength) {
    int common = Math.min(length, otherLength);
    if (Words.holds(thread, value, 0, common, 1) && Words.holds(thread, other, 0, common, 1)) {
      int index =
          (int) (Words.mismatch(thread, Words.start(value), Words.start(other), 2L * common) >> 1);
      if (index < common) {
        return getChar(value, index) - getChar(other, index);
      }
    }
    return length - otherLength;
  }

  @Intrinsic(Effect.READS)
  public static int indexOfChar(VmThread thread, @Ref long value, int character, int from, int to) {
    return character >= 0 && Words.holds(thread, value, from, to - from, 1)
        ? Words.indexOf(thread, Words.start(value), 1, character, from, to)
        : -1;
  }

  @Intrinsic(Effect.READS)
  public static int indexOfUnsafe(
      VmThread thread, @Ref long value, int length, @Ref long sought, int soughtLength, int from) {
    return Words.search(thread, value, 1, length, sought, 1, soughtLength, from);
  }

  @Intrinsic(Effect.READS)
  public static int indexOfLatin1Unsafe(
      VmThread thread, @Ref long value, int length, @Ref long sought, int soughtLength, int from) {
    return Words.search(thread, value, 1, length, sought, 0, soughtLength, from);
  }

  @ForceInline
  private static boolean holds(@Ref long value, int index) {
    return value != 0 && index >= 0 && index < ObjectLayout.length(value) >> 1;
  }
}
