package dev.inlay.runtime.natives.text;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/** The fast paths of encoding and decoding. */
@NativesOf({"java/lang/StringCoding", "sun/nio/cs/ISO_8859_1$Encoder"})
public final class StringCodingNatives {
  private StringCodingNatives() {}

  @Intrinsic(Effect.READS)
  @ForceInline
  public static boolean hasNegatives(VmThread thread, @Ref long bytes, int from, int count) {
    return count > 0 && countPositives(thread, bytes, from, count) != count;
  }

  @Intrinsic(Effect.READS)
  @Releases(from = 21)
  public static int countPositives(VmThread thread, @Ref long bytes, int from, int count) {
    if (!Words.holdsBytes(bytes, from, count)) {
      // This answer sends the caller to its checked path.
      return Math.min(count, 0);
    }
    long start = Words.start(bytes) + from;
    int at = 0;
    while (at <= count - Long.BYTES && (Memory.getLong(start + at) & Words.HIGH_BITS) == 0) {
      at += Long.BYTES;
    }
    while (at < count && Memory.getByte(start + at) >= 0) {
      at++;
    }
    thread.countBytes(at);
    return at;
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
