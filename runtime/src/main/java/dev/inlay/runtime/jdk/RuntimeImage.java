package dev.inlay.runtime.jdk;

import java.io.Closeable;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The files of a JDK's modules, the store behind {@code jrt:/}. */
public interface RuntimeImage extends Closeable {
  /** The content of a file, or null if the module or the file is not there. */
  byte @Nullable [] read(String module, String file) throws IOException;

  static RuntimeImage of(Jdk jdk) {
    return jdk.isHost() ? new OfHost() : new OfOther(jdk.home);
  }

  /** The host has this image open already. */
  final class OfHost implements RuntimeImage {
    private final Map<String, ModuleReader> readers = new ConcurrentHashMap<>();

    @Override
    public byte @Nullable [] read(String module, String file) throws IOException {
      ModuleReader reader = readers.get(module);
      if (reader == null) {
        Optional<ModuleReference> reference = ModuleFinder.ofSystem().find(module);
        if (reference.isEmpty()) {
          return null;
        }
        reader = reference.get().open();
        readers.put(module, reader);
      }
      Optional<ByteBuffer> buffer = reader.read(file);
      if (buffer.isEmpty()) {
        return null;
      }
      byte[] bytes = new byte[buffer.get().remaining()];
      buffer.get().get(bytes);
      reader.release(buffer.get());
      return bytes;
    }

    @Override
    public void close() {}
  }

  /** Opening another JDK's image takes a while, so that waits for the first read. */
  final class OfOther implements RuntimeImage {
    private final Path home;
    private @Nullable FileSystem files;

    private OfOther(Path home) {
      this.home = home;
    }

    @Override
    public synchronized byte @Nullable [] read(String module, String file) throws IOException {
      if (files == null) {
        files =
            FileSystems.newFileSystem(URI.create("jrt:/"), Map.of("java.home", home.toString()));
      }
      // The file system refuses a NUL and would take a backslash for a separator.
      if (file.indexOf('\0') >= 0 || file.indexOf('\\') >= 0) {
        return null;
      }
      Path path = files.getPath("/modules", module, file);
      return Files.isRegularFile(path) ? Files.readAllBytes(path) : null;
    }

    @Override
    public synchronized void close() throws IOException {
      if (files != null) {
        files.close();
      }
    }
  }
}
