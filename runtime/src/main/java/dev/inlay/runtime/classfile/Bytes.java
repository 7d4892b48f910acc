package dev.inlay.runtime.classfile;

/** Reads the big-endian items that class files and bytecode are made of. */
public final class Bytes {
  private Bytes() {}

  /** An unsigned byte. */
  public static int u1(byte[] bytes, int offset) {
    return bytes[offset] & 0xff;
  }

  /** An unsigned 16-bit item. */
  public static int u2(byte[] bytes, int offset) {
    return (bytes[offset] & 0xff) << 8 | (bytes[offset + 1] & 0xff);
  }

  /** A signed 16-bit item. */
  public static int s2(byte[] bytes, int offset) {
    return bytes[offset] << 8 | (bytes[offset + 1] & 0xff);
  }

  /** A signed 32-bit item. */
  public static int s4(byte[] bytes, int offset) {
    return bytes[offset] << 24
        | (bytes[offset + 1] & 0xff) << 16
        | (bytes[offset + 2] & 0xff) << 8
        | (bytes[offset + 3] & 0xff);
  }

  /** A 16-bit count and that many 16-bit items. */
  static int[] u2Table(byte[] bytes, int offset) {
    int[] items = new int[u2(bytes, offset)];
    for (int i = 0; i < items.length; i++) {
      items[i] = u2(bytes, offset + 2 + 2 * i);
    }
    return items;
  }
}
