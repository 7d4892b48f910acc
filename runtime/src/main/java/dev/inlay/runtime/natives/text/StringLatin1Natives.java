package dev.inlay.runtime.natives.text;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/** Strings of one byte a character. */
@NativesOf("java/lang/StringLatin1")
public final class StringLatin1Natives {
  private StringLatin1Natives() {}

  @Intrinsic(Effect.READS)
  @ForceInline
  public static boolean equals(VmThread thread, @Ref long value, @Ref long other) {
    if (value == 0 || other == 0 || ObjectLayout.length(value) != ObjectLayout.length(other)) {
      return false;
    }
    int length = ObjectLayout.length(value);
    thread.countBytes(length);
    // An array is padded with zeros to a whole number of words.
    for (long at = 0; at < length; at += Long.BYTES) {
      if (Memory.getLong(Words.start(value) + at) != Memory.getLong(Words.start(other) + at)) {
        return false;
      }
    }
    return true;
  }

  @Intrinsic(Effect.READS)
  public static int compareTo(
      VmThread thread, @Ref long value, @Ref long other, int length, int otherLength) {
    int common = Math.min(length, otherLength);
    if (Words.holdsBytes(value, 0, common) && Words.holdsBytes(other, 0, common)) {
      long at = Words.mismatch(thread, Words.start(value), Words.start(other), common);
      if (at < common) {
        return Words.unit(Words.start(value), (int) at, 0)
            - Words.unit(Words.start(other), (int) at, 0);
      }
    }
    return length - otherLength;
  }

  @Intrinsic(Effect.READS)
  public static int hashCode(VmThread thread, @Ref long value) {
    int length = value == 0 ? 0 : ObjectLayout.length(value);
    return Hashes.of(thread, Words.start(value), length, Hashes.UNSIGNED_BYTE, 0);
  }

  @Intrinsic(Effect.READS)
  @ForceInline
  public static int indexOfChar(VmThread thread, @Ref long value, int character, int from, int to) {
    return Words.holdsBytes(value, from, to - from)
        ? Words.indexOf(thread, Words.start(value), 0, character & 0xff, from, to)
        : -1;
  }

  @Intrinsic(Effect.READS)
  public static int indexOf(
      VmThread thread, @Ref long value, int length, @Ref long sought, int soughtLength, int from) {
    return Words.search(thread, value, 0, length, sought, 0, soughtLength, from);
  }

  /**
   * Serves both overloads: the target is a {@code char[]}, or a {@code byte[]} of wide characters.
   */
  @Intrinsic(Effect.WRITES_ARRAYS)
  @ForceInline
  public static void inflate(
      VmThread thread, @Ref long source, int from, @Ref long target, int to, int count) {
    if (Words.holdsBytes(source, from, count) && Words.holds(thread, target, to, count, 1)) {
      Words.inflate(thread, Words.start(source) + from, GuestArrays.element(target, to, 1), count);
    }
  }
}
