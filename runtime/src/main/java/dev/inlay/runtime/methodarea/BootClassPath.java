package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.jdk.Jdk;
import dev.inlay.runtime.jdk.RuntimeImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads the class files of the JDK's run-time image, the store behind {@code jrt:/}. */
public final class BootClassPath {
  /** The property that stands for {@code -Xbootclasspath/a}. */
  public static final String APPENDED = "jdk.boot.class.path.append";

  /** Where each package that came from the appended path was first found. */
  public final Map<String, String> appendedPackages = new ConcurrentHashMap<>();

  private final @Nullable PatchPath appended;
  private final Map<String, byte[]> provided = new ConcurrentHashMap<>();
  private final RuntimeImage image;
  private final Map<String, PatchPath> patches;

  BootClassPath(Jdk jdk, VmOptions options) {
    this.image = RuntimeImage.of(jdk);
    this.patches = PatchPath.of(options.properties);
    String path = options.properties.get(APPENDED);
    this.appended = path == null ? null : new PatchPath(path);
  }

  /** Offers a copy of a class file that is at hand, for the next read of that class. */
  public void provide(String className, byte[] bytes) {
    provided.put(className, bytes);
  }

  PatchPath.@Nullable Found findAppended(String className) {
    return appended == null ? null : appended.find(className + ".class");
  }

  /** The bytes of a class in one of the image's modules, or null if it is not there. */
  public byte @Nullable [] read(String module, String className) {
    PatchPath patch = patches.get(module);
    byte[] copy = patch == null ? provided.remove(className) : patch.read(className + ".class");
    if (copy != null) {
      return copy;
    }
    try {
      return image.read(module, className + ".class");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
