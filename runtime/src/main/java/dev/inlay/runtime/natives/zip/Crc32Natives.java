package dev.inlay.runtime.natives.zip;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;

/** The checksum of zip and gzip. */
@NativesOf("java/util/zip/CRC32")
public final class Crc32Natives {
  private static final int POLYNOMIAL = 0xedb88320;
  private static final int[] TABLE = table();

  /** Below this length a loop beats setting up the host's vector code. */
  private static final int SHORT = 16;

  private Crc32Natives() {}

  @Intrinsic(Intrinsic.Effect.NONE)
  public static int update(int crc, int value) {
    return ~(TABLE[(~crc ^ value) & 0xff] ^ (~crc >>> 8));
  }

  @Intrinsic(Intrinsic.Effect.READS)
  public static int updateBytes0(
      VmThread thread, int crc, @Ref long array, int offset, int length) {
    return checksum(thread, crc, GuestArrays.element(array, offset, 0), length);
  }

  @Intrinsic(Intrinsic.Effect.READS)
  public static int updateByteBuffer0(
      VmThread thread, int crc, @Address long address, int offset, int length) {
    return checksum(thread, crc, address + offset, length);
  }

  /**
   * The host's checksum always starts at zero. Starting at {@code crc} is the same as starting at
   * zero with {@code crc} xored into the first four bytes.
   */
  private static int checksum(VmThread thread, int crc, @Address long address, int length) {
    thread.countBytes(length);
    if (length < SHORT) {
      int result = crc;
      for (int i = 0; i < length; i++) {
        result = update(result, Memory.getByte(address + i));
      }
      return result;
    }
    ByteBuffer data = Memory.asBuffer(address, length).order(ByteOrder.LITTLE_ENDIAN);
    int head = data.getInt() ^ crc;
    CRC32 host = new CRC32();
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      host.update(head >>> shift);
    }
    host.update(data);
    return (int) host.getValue();
  }

  private static int[] table() {
    int[] table = new int[256];
    for (int i = 0; i < table.length; i++) {
      int entry = i;
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        entry = (entry >>> 1) ^ (-(entry & 1) & POLYNOMIAL);
      }
      table[i] = entry;
    }
    return table;
  }
}
