package dev.inlay.runtime.methodarea;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads the class files of the JDK's run-time image, the store behind {@code jrt:/}. */
public final class BootClassPath {
  private final ModuleFinder finder = ModuleFinder.ofSystem();
  private final Map<String, ModuleReader> readers = new ConcurrentHashMap<>();
  private final Path javaHome;

  BootClassPath(Path javaHome) {
    this.javaHome = javaHome;
  }

  public Path javaHome() {
    return javaHome;
  }

  /** The bytes of a class in one of the image's modules, or null if it is not there. */
  public byte @Nullable [] read(String module, String className) {
    try {
      ModuleReader reader = readers.get(module);
      if (reader == null) {
        Optional<ModuleReference> reference = finder.find(module);
        if (reference.isEmpty()) {
          return null;
        }
        reader = reference.get().open();
        readers.put(module, reader);
      }
      Optional<ByteBuffer> buffer = reader.read(className + ".class");
      if (buffer.isEmpty()) {
        return null;
      }
      byte[] bytes = new byte[buffer.get().remaining()];
      buffer.get().get(bytes);
      reader.release(buffer.get());
      return bytes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
