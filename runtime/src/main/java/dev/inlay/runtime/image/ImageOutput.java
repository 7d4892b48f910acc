package dev.inlay.runtime.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Encodes an image. Each type of value has a section of its own, so that a cold host reads it with
 * one bulk copy.
 *
 * <pre>
 * | CRC-32 of the rest | count of ints | count of chars | ints | chars | bytes |
 * </pre>
 */
final class ImageOutput {
  static final int HEADER_SIZE = 3 * Integer.BYTES;

  private final List<Integer> ints = new ArrayList<>();
  private final StringBuilder chars = new StringBuilder();
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  void writeInt(int value) {
    ints.add(value);
  }

  void writeBoolean(boolean value) {
    writeInt(value ? 1 : 0);
  }

  void writeString(@Nullable String text) {
    writeInt(text == null ? -1 : text.length());
    chars.append(text == null ? "" : text);
  }

  void writeBytes(byte[] values) {
    writeInt(values.length);
    bytes.writeBytes(values);
  }

  void writeLongs(long[] values) {
    ByteBuffer buffer = allocate(values.length * Long.BYTES);
    buffer.asLongBuffer().put(values);
    writeBytes(buffer.array());
  }

  byte[] toBytes() {
    int charsStart = HEADER_SIZE + ints.size() * Integer.BYTES;
    int bytesStart = charsStart + chars.length() * Character.BYTES;
    ByteBuffer buffer = allocate(bytesStart + bytes.size());
    buffer.putInt(0).putInt(ints.size()).putInt(chars.length());
    for (int value : ints) {
      buffer.putInt(value);
    }
    buffer.asCharBuffer().put(chars.toString());
    buffer.put(bytesStart, bytes.toByteArray());
    return buffer.putInt(0, checksum(buffer.array())).array();
  }

  static int checksum(byte[] image) {
    CRC32 crc = new CRC32();
    crc.update(image, Integer.BYTES, image.length - Integer.BYTES);
    return (int) crc.getValue();
  }

  private static ByteBuffer allocate(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
  }
}
