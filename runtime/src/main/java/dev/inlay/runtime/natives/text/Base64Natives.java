package dev.inlay.runtime.natives.text;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;
import java.util.Arrays;
import java.util.Base64;

/** The block loops of {@code Base64}, on the host's vector code. The guest does the rest. */
@NativesOf({"java/util/Base64$Encoder", "java/util/Base64$Decoder"})
public final class Base64Natives {
  /** How many groups, of three bytes or four digits, cross to the host at a time. */
  private static final int GROUPS = 1024;

  /** With fewer groups, copying costs more than the host's decoder saves. */
  private static final int FEW_GROUPS = 32;

  private static final byte[] VALUES = values(Base64.getEncoder());
  private static final byte[] URL_VALUES = values(Base64.getUrlEncoder());

  private Base64Natives() {}

  /** Encodes whole groups, for which the guest has made room. */
  @Intrinsic(Intrinsic.Effect.WRITES_ARRAYS)
  public static void encodeBlock(
      VmThread thread,
      @Ref long bytes,
      int from,
      int end,
      @Ref long digits,
      int to,
      boolean forUrls) {
    thread.countBytes(end - from);
    Base64.Encoder host = forUrls ? Base64.getUrlEncoder() : Base64.getEncoder();
    int groups = (end - from) / 3;
    int step = Math.min(groups, GROUPS);
    byte[] in = new byte[3 * step];
    byte[] out = new byte[4 * step];
    for (int done = 0; done < groups; done += step) {
      int count = Math.min(step, groups - done);
      Memory.read(Words.start(bytes) + from + 3L * done, in, 0, 3 * count);
      host.encode(in, out);
      Memory.write(out, 0, 4 * count, Words.start(digits) + to + 4L * done);
    }
  }

  /** Decodes up to the first group that is not four digits, and returns the number of bytes. */
  @Intrinsic(Intrinsic.Effect.WRITES_ARRAYS)
  public static int decodeBlock(
      VmThread thread,
      @Ref long digits,
      int from,
      int end,
      @Ref long bytes,
      int to,
      boolean forUrls,
      boolean inLines) {
    int groups = Math.min((end - from) / 4, (ObjectLayout.length(bytes) - to) / 3);
    long in = Words.start(digits) + from;
    long out = Words.start(bytes) + to;
    // The last group may hold padding.
    int done = inLines || groups < FEW_GROUPS ? 0 : decodeOnHost(in, out, groups - 1, forUrls);
    byte[] values = forUrls ? URL_VALUES : VALUES;
    while (done < groups && decodeGroup(in + 4L * done, out + 3L * done, values)) {
      done++;
    }
    thread.countBytes(4L * done);
    return 3 * done;
  }

  /** Returns how many groups it did. It stops short of a step that holds anything but digits. */
  private static int decodeOnHost(
      @Address long digits, @Address long bytes, int groups, boolean forUrls) {
    Base64.Decoder host = forUrls ? Base64.getUrlDecoder() : Base64.getDecoder();
    // Equal steps, which leave fewer groups over than there are steps.
    int step = groups / (groups / GROUPS + 1);
    byte[] in = new byte[4 * step];
    byte[] out = new byte[3 * step];
    int done = 0;
    try {
      for (; done + step <= groups; done += step) {
        Memory.read(digits + 4L * done, in, 0, in.length);
        if (host.decode(in, out) < out.length) {
          break;
        }
        Memory.write(out, 0, out.length, bytes + 3L * done);
      }
    } catch (IllegalArgumentException expected) {
      // The guest will come to the fault itself.
    }
    return done;
  }

  private static boolean decodeGroup(@Address long digits, @Address long bytes, byte[] values) {
    int four = Memory.getInt(digits);
    int bits =
        values[four & 0xff] << 18
            | values[four >>> 8 & 0xff] << 12
            | values[four >>> 16 & 0xff] << 6
            | values[four >>> 24];
    if (bits >= 0) {
      Memory.putByte(bytes, (byte) (bits >> 16));
      Memory.putByte(bytes + 1, (byte) (bits >> 8));
      Memory.putByte(bytes + 2, (byte) bits);
    }
    return bits >= 0;
  }

  /** The value of each character as a digit, or -1. */
  private static byte[] values(Base64.Encoder alphabet) {
    byte[] values = new byte[256];
    Arrays.fill(values, (byte) -1);
    for (byte value = 0; value < 64; value++) {
      values[alphabet.encode(new byte[] {0, 0, value})[3]] = value;
    }
    return values;
  }
}
