package dev.inlay.runtime.natives.zip;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.VmThread;
import java.util.zip.CRC32;

/** The checksum of zip and gzip. */
@NativesOf("java/util/zip/CRC32")
public final class Crc32Natives {
  private static final Crc CRC = new Crc(0xedb88320, CRC32::new);

  private Crc32Natives() {}

  @Intrinsic(Intrinsic.Effect.NONE)
  public static int update(int crc, int value) {
    return CRC.update(crc, value);
  }

  @Intrinsic(Intrinsic.Effect.READS)
  public static int updateBytes0(
      VmThread thread, int crc, @Ref long array, int offset, int length) {
    return CRC.update(thread, crc, GuestArrays.element(array, offset, 0), length);
  }

  @Intrinsic(Intrinsic.Effect.READS)
  public static int updateByteBuffer0(
      VmThread thread, int crc, @Address long address, int offset, int length) {
    return CRC.update(thread, crc, address + offset, length);
  }
}
