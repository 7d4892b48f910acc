package dev.inlay.runtime.natives.nio;

import dev.inlay.runtime.host.HostFiles;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.natives.io.NativeText;
import dev.inlay.runtime.thread.VmThread;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;

/**
 * Converts between the bytes of a file's name and a host path. A name need not be valid in any
 * encoding; a {@code file:} URI is the one public form that carries each of its bytes.
 */
public final class NativePaths {
  private NativePaths() {}

  /** The path in a C string, once the host has allowed this use of it. */
  static Path at(VmThread thread, @Address long name, HostFiles.Use use) throws IOException {
    return checked(thread, at(name), use);
  }

  static Path checked(VmThread thread, Path path, HostFiles.Use use) throws IOException {
    thread.vm.options.host.files().checkFile(path.toString(), use);
    return path;
  }

  static Path at(@Address long name) {
    return of(NativeText.bytesAt(name));
  }

  public static Path of(byte[] bytes) {
    String text = new String(bytes, StandardCharsets.ISO_8859_1);
    if (isAscii(text)) {
      return Path.of(text);
    }
    boolean isAbsolute = bytes[0] == '/';
    StringBuilder uri = new StringBuilder(isAbsolute ? "file://" : "file:///");
    for (byte b : bytes) {
      uri.append(b == '/' ? "/" : "%" + HexFormat.of().toHexDigits(b));
    }
    Path path = Path.of(URI.create(uri.toString()));
    return isAbsolute ? path : path.subpath(0, path.getNameCount());
  }

  public static byte[] toBytes(Path path) {
    String text = path.toString();
    if (isAscii(text)) {
      return text.getBytes(StandardCharsets.ISO_8859_1);
    }
    String escaped = Path.of("/").resolve(path).toUri().getRawPath();
    int end = escaped.length() - (escaped.endsWith("/") ? 1 : 0);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int i = path.isAbsolute() ? 0 : 1;
    while (i < end) {
      boolean isEscape = escaped.charAt(i) == '%';
      bytes.write(isEscape ? HexFormat.fromHexDigits(escaped, i + 1, i + 3) : escaped.charAt(i));
      i += isEscape ? 3 : 1;
    }
    return bytes.toByteArray();
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7f) {
        return false;
      }
    }
    return true;
  }
}
