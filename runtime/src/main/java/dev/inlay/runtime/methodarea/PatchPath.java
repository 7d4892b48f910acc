package dev.inlay.runtime.methodarea;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Folders and jars that an option adds to the image: in front of a module, or behind them all. */
final class PatchPath {
  private final List<File> entries = new ArrayList<>();
  private final Map<File, JarFile> jars = new HashMap<>();

  PatchPath(String path) {
    for (String entry : path.split(File.pathSeparator, -1)) {
      entries.add(new File(entry));
    }
  }

  /** The patches by module, from the properties that stand for the option. */
  static Map<String, PatchPath> of(Map<String, String> properties) {
    Map<String, PatchPath> patches = new HashMap<>();
    String patch;
    for (int i = 0; (patch = properties.get("jdk.module.patch." + i)) != null; i++) {
      int equals = patch.indexOf('=');
      if (equals > 0) {
        patches.put(patch.substring(0, equals), new PatchPath(patch.substring(equals + 1)));
      }
    }
    return patches;
  }

  /** A file, and the folder or jar that holds it. */
  static final class Found {
    final byte[] bytes;
    final String entry;

    Found(byte[] bytes, String entry) {
      this.bytes = bytes;
      this.entry = entry;
    }
  }

  byte @Nullable [] read(String fileName) {
    Found found = find(fileName);
    return found == null ? null : found.bytes;
  }

  synchronized @Nullable Found find(String fileName) {
    for (File entry : entries) {
      try {
        byte[] bytes =
            entry.isFile() ? readFromJar(entry, fileName) : readFile(new File(entry, fileName));
        if (bytes != null) {
          return new Found(bytes, entry.getPath());
        }
      } catch (IOException ignored) {
        // As on HotSpot, an entry that cannot be read patches nothing.
      }
    }
    return null;
  }

  synchronized void close() throws IOException {
    for (JarFile jar : jars.values()) {
      jar.close();
    }
  }

  private static byte @Nullable [] readFile(File file) throws IOException {
    return file.isFile() ? Files.readAllBytes(file.toPath()) : null;
  }

  private byte @Nullable [] readFromJar(File file, String fileName) throws IOException {
    JarFile jar = jars.get(file);
    if (jar == null) {
      jar = new JarFile(file, false, ZipFile.OPEN_READ, Runtime.version());
      jars.put(file, jar);
    }
    ZipEntry entry = jar.getEntry(fileName);
    try (InputStream in = entry == null ? null : jar.getInputStream(entry)) {
      return in == null ? null : in.readAllBytes();
    }
  }
}
