package dev.inlay.runtime.image;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.TreeMap;

/** The file of one image in a cache folder. No failure here matters to a run. */
public final class ImageCache {
  private static final int FILES_KEPT = 16;
  private static final String PREFIX = "boot-";

  private final File folder;
  private final File file;

  public ImageCache(File folder, String key) {
    this.folder = folder;
    this.file = new File(folder, PREFIX + Integer.toHexString(key.hashCode()) + ".image");
  }

  /** The file's content; nothing if it cannot be read. */
  public byte[] read() {
    try (InputStream in = new FileInputStream(file)) {
      return in.readAllBytes();
    } catch (IOException e) {
      return new byte[0];
    }
  }

  /** Makes the folder if need be, and says whether an image could be written there. */
  public boolean prepare() {
    try {
      Files.createDirectories(
          folder.toPath(),
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      Files.delete(Files.createTempFile(folder.toPath(), PREFIX, null));
      return true;
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }

  /** Replaces the file in one step. Like any temporary file, it is readable only by its owner. */
  public void write(byte[] image) {
    try {
      Path temporary = Files.createTempFile(folder.toPath(), PREFIX, null);
      try {
        Files.write(temporary, image);
        Files.move(temporary, file.toPath(), StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(temporary);
      }
      deleteOldest();
    } catch (IOException ignored) {
      // The next run builds the image again.
    }
  }

  private void deleteOldest() throws IOException {
    TreeMap<Long, File> byAge = new TreeMap<>();
    for (File other : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
      if (other.getName().startsWith(PREFIX)) {
        byAge.put(other.lastModified(), other);
      }
    }
    while (byAge.size() > FILES_KEPT) {
      Files.deleteIfExists(byAge.pollFirstEntry().getValue().toPath());
    }
  }
}
