package dev.inlay.runtime.natives.text;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;

/** The fast paths of encoding and decoding. */
@NativesOf("java/lang/StringCoding")
public final class StringCodingNatives {
  private StringCodingNatives() {}

  @Intrinsic(Effect.READS)
  public static boolean hasNegatives(VmThread thread, @Ref long bytes, int from, int count) {
    if (!Words.holdsBytes(bytes, from, count)) {
      // This answer sends the caller to its checked path.
      return count > 0;
    }
    long at = Words.start(bytes) + from;
    long end = at + count;
    long bits = 0;
    for (; at + Long.BYTES <= end && bits == 0; at += Long.BYTES) {
      bits = Memory.getLong(at) & Words.HIGH_BITS;
    }
    for (; at < end && bits == 0; at++) {
      bits = Memory.getByte(at) & Words.HIGH_BITS;
    }
    thread.countBytes(count - (end - at));
    return bits != 0;
  }

  @Intrinsic(value = Effect.WRITES_ARRAYS, names = "implEncodeISOArray")
  public static int encodeLatin1(
      VmThread thread, @Ref long source, int from, @Ref long target, int to, int count) {
    return Words.compress(thread, source, from, target, to, count, Words.ABOVE_LATIN1);
  }

  @Intrinsic(Effect.WRITES_ARRAYS)
  public static int implEncodeAsciiArray(
      VmThread thread, @Ref long source, int from, @Ref long target, int to, int count) {
    return Words.compress(thread, source, from, target, to, count, Words.ABOVE_ASCII);
  }
}
