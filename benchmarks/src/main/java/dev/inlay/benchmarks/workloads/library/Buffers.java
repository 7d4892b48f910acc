package dev.inlay.benchmarks.workloads.library;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes and reads binary messages with byte buffers and UTF-8. */
public final class Buffers implements Workload {
  private final List<String> names = Inputs.words(8000);
  private final ByteBuffer buffer = ByteBuffer.allocate(256 * 1024);

  @Override
  public long run() {
    buffer.clear();
    for (String name : names) {
      byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
      buffer.putLong(buffer.position() * 31L).putDouble(bytes.length / 3.0);
      buffer.putShort((short) bytes.length).put(bytes);
    }
    buffer.flip();
    long checksum = 0;
    while (buffer.hasRemaining()) {
      checksum = Checksum.mix(checksum, buffer.getLong() + (long) buffer.getDouble());
      byte[] bytes = new byte[buffer.getShort()];
      buffer.get(bytes);
      checksum += new String(bytes, StandardCharsets.UTF_8).hashCode();
    }
    return checksum;
  }
}
