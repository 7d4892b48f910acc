package dev.inlay.runtime.natives.text;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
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
        return unit(Words.start(value) + at) - unit(Words.start(other) + at);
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
        ? Words.indexOf(thread, Words.start(value), (byte) character, from, to)
        : -1;
  }

  @Intrinsic(Effect.READS)
  public static int indexOf(
      VmThread thread, @Ref long value, int length, @Ref long sought, int soughtLength, int from) {
    if (soughtLength < 1
        || !Words.holdsBytes(value, from, length - from)
        || !Words.holdsBytes(sought, 0, soughtLength)) {
      return -1;
    }
    byte first = Memory.getByte(Words.start(sought));
    int limit = length - soughtLength + 1;
    int at = Words.indexOf(thread, Words.start(value), first, from, limit);
    while (at >= 0
        && Words.mismatch(thread, Words.start(value) + at, Words.start(sought), soughtLength)
            < soughtLength) {
      at = Words.indexOf(thread, Words.start(value), first, at + 1, limit);
    }
    return at;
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

  @ForceInline
  private static int unit(@Address long address) {
    return Memory.getByte(address) & 0xff;
  }
}
