package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.Service;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Map;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** One machine's mapped files, by address. The guest uses the host's mapping in place. */
final class Mappings implements Service {
  private final ConcurrentNavigableMap<Long, MappedByteBuffer> buffers =
      new ConcurrentSkipListMap<>();

  static Mappings of(VmThread thread) {
    return thread.vm.service(Mappings.class, vm -> new Mappings());
  }

  /**
   * Maps from the start of a page. Rounding down to it may have taken the length past the host's
   * limit; the host rounds down too, so it is asked for that much less at the start.
   */
  @Address
  long map(FileChannel file, FileChannel.MapMode mode, long position, long length)
      throws IOException {
    long excess = Math.max(length - Integer.MAX_VALUE, 0);
    if (excess >= Memory.pageSize()) {
      throw new IOException("Map failed: a mapping is limited to 2 GB");
    }
    MappedByteBuffer buffer = file.map(mode, position + excess, length - excess);
    long address = Memory.addressOf(buffer) - excess;
    buffers.put(address, buffer);
    return address;
  }

  void unmap(@Address long address) {
    MappedByteBuffer buffer = buffers.remove(address);
    if (buffer != null) {
      Memory.unmap(buffer);
    }
  }

  /** The part of a mapping that covers this range. */
  MappedByteBuffer range(@Address long address, long length) throws IOException {
    Map.Entry<Long, MappedByteBuffer> mapping = buffers.floorEntry(address);
    if (mapping == null) {
      throw new IOException("not a mapped buffer");
    }
    MappedByteBuffer buffer = mapping.getValue();
    long offset = address - Memory.addressOf(buffer);
    int start = (int) Math.min(Math.max(offset, 0), buffer.capacity());
    int end = (int) Math.min(Math.max(offset + length, start), buffer.capacity());
    return buffer.slice(start, end - start);
  }

  @Override
  public void release() {
    buffers.keySet().forEach(this::unmap);
  }
}
