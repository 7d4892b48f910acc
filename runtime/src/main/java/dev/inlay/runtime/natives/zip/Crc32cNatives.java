package dev.inlay.runtime.natives.zip;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.VmThread;
import java.util.zip.CRC32C;

/** Castagnoli's checksum. The guest holds it inverted. */
@NativesOf("java/util/zip/CRC32C")
public final class Crc32cNatives {
  private static final Crc CRC = new Crc(0x82f63b78, CRC32C::new);

  private Crc32cNatives() {}

  @Intrinsic(Intrinsic.Effect.READS)
  public static int updateBytes(VmThread thread, int crc, @Ref long array, int from, int end) {
    return updateDirectByteBuffer(thread, crc, GuestArrays.element(array, 0, 0), from, end);
  }

  @Intrinsic(Intrinsic.Effect.READS)
  public static int updateDirectByteBuffer(
      VmThread thread, int crc, @Address long address, int from, int end) {
    return ~CRC.update(thread, ~crc, address + from, end - from);
  }
}
