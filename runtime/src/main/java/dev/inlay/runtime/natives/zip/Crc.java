package dev.inlay.runtime.natives.zip;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Supplier;
import java.util.zip.Checksum;

/** Continues a 32-bit cyclic redundancy check from any value, with the host's vector code. */
final class Crc {
  /** Below this length a loop beats setting up the host's. */
  private static final int SHORT = 16;

  private final int[] table = new int[256];
  private final Supplier<Checksum> hostChecksum;

  Crc(int polynomial, Supplier<Checksum> hostChecksum) {
    this.hostChecksum = hostChecksum;
    for (int i = 0; i < table.length; i++) {
      int entry = i;
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        entry = (entry >>> 1) ^ (-(entry & 1) & polynomial);
      }
      table[i] = entry;
    }
  }

  int update(int crc, int value) {
    return ~(table[(~crc ^ value) & 0xff] ^ (~crc >>> 8));
  }

  /**
   * The host's checksum always starts at zero. Starting at {@code crc} is the same as starting at
   * zero with {@code crc} xored into the first four bytes.
   */
  int update(VmThread thread, int crc, @Address long address, int length) {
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
    Checksum host = hostChecksum.get();
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      host.update(head >>> shift);
    }
    host.update(data);
    return (int) host.getValue();
  }
}
