package dev.inlay.runtime.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Decodes what {@link ImageOutput} wrote, in the same order. */
final class ImageInput {
  private final byte[] image;
  private final int[] ints;
  private final String chars;
  private int nextInt;
  private int nextChar;
  private int nextByte;

  /** Takes an image that {@link #isIntact}. */
  ImageInput(byte[] image) {
    this.image = image;
    ByteBuffer header = from(image, Integer.BYTES);
    ints = new int[header.getInt()];
    char[] units = new char[header.getInt()];
    int charsStart = ImageOutput.HEADER_SIZE + ints.length * Integer.BYTES;
    header.asIntBuffer().get(ints);
    from(image, charsStart).asCharBuffer().get(units);
    chars = new String(units);
    nextByte = charsStart + units.length * Character.BYTES;
  }

  static boolean isIntact(byte[] image) {
    return image.length > ImageOutput.HEADER_SIZE
        && from(image, 0).getInt() == ImageOutput.checksum(image);
  }

  int readInt() {
    return ints[nextInt++];
  }

  boolean readBoolean() {
    return ints[nextInt++] != 0;
  }

  String readString() {
    int start = nextChar;
    nextChar += ints[nextInt++];
    return chars.substring(start, nextChar);
  }

  @Nullable String readStringOrNull() {
    if (ints[nextInt] >= 0) {
      return readString();
    }
    nextInt++;
    return null;
  }

  byte[] readBytes() {
    int start = nextByte;
    nextByte += readInt();
    return Arrays.copyOfRange(image, start, nextByte);
  }

  long[] readLongs() {
    long[] values = new long[readInt() / Long.BYTES];
    from(image, nextByte).asLongBuffer().get(values);
    nextByte += values.length * Long.BYTES;
    return values;
  }

  private static ByteBuffer from(byte[] image, int offset) {
    return ByteBuffer.wrap(image).order(ByteOrder.nativeOrder()).position(offset);
  }
}
