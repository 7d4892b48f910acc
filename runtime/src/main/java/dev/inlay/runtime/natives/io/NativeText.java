package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import java.nio.charset.Charset;

/** Text as the operating system holds it: names, arguments and environment variables. */
public final class NativeText {
  private static final Charset CHARSET = Charset.forName(System.getProperty("sun.jnu.encoding"));

  private NativeText() {}

  public static byte[] encode(String text) {
    return text.getBytes(CHARSET);
  }

  public static String decode(byte[] bytes) {
    return new String(bytes, CHARSET);
  }

  /** The bytes before the zero that ends a C string. */
  public static byte[] bytesAt(@Address long address) {
    int length = 0;
    while (Memory.getByte(address + length) != 0) {
      length++;
    }
    byte[] bytes = new byte[length];
    Memory.read(address, bytes, 0, length);
    return bytes;
  }

  public static String at(@Address long address) {
    return decode(bytesAt(address));
  }
}
