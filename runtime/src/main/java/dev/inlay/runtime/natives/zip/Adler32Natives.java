package dev.inlay.runtime.natives.zip;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.VmThread;
import java.util.zip.Adler32;

/** The checksum of zlib (RFC 1950): a sum of the bytes, and above it a sum of those sums. */
@NativesOf("java/util/zip/Adler32")
public final class Adler32Natives {
  private static final int MODULUS = 65521;

  private Adler32Natives() {}

  @Intrinsic(Intrinsic.Effect.NONE)
  public static int update(int adler, int value) {
    int low = ((adler & 0xffff) + (value & 0xff)) % MODULUS;
    return ((adler >>> 16) + low) % MODULUS << 16 | low;
  }

  @Intrinsic(Intrinsic.Effect.READS)
  public static int updateBytes(
      VmThread thread, int adler, @Ref long array, int offset, int length) {
    return checksum(thread, adler, GuestArrays.element(array, offset, 0), length);
  }

  @Intrinsic(Intrinsic.Effect.READS)
  public static int updateByteBuffer(
      VmThread thread, int adler, @Address long address, int offset, int length) {
    return checksum(thread, adler, address + offset, length);
  }

  /** The host's low sum starts at 1. The difference is added once to it, and once a byte above. */
  private static int checksum(VmThread thread, int adler, @Address long address, int length) {
    thread.countBytes(length);
    Adler32 host = new Adler32();
    host.update(Memory.asBuffer(address, length));
    long fresh = host.getValue();
    long difference = (adler & 0xffff) + MODULUS - 1;
    long low = ((fresh & 0xffff) + difference) % MODULUS;
    long high = ((fresh >>> 16) + (adler >>> 16) + difference * length) % MODULUS;
    return (int) (high << 16 | low);
  }
}
