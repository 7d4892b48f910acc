package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.Commons;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.classfile.ClassFile;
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
  private final @Nullable Map<String, ClassFile> shared;
  private final boolean ownsImage;

  BootClassPath(Jdk jdk, VmOptions options) {
    Commons commons = options.commons;
    this.ownsImage = commons == null;
    this.image = commons == null ? RuntimeImage.of(jdk) : commons.runtimeImage(jdk);
    this.patches = PatchPath.of(options.properties);
    this.shared = commons == null || !patches.isEmpty() ? null : commons.classFiles(jdk);
    String path = options.properties.get(APPENDED);
    this.appended = path == null ? null : new PatchPath(path);
  }

  /** Offers a copy of a class file that is at hand, for the next read of that class. */
  public void provide(String className, byte[] bytes) {
    if (shared == null || !shared.containsKey(className)) {
      provided.put(className, bytes);
    }
  }

  PatchPath.@Nullable Found findAppended(String className) {
    return appended == null ? null : appended.find(className + ".class");
  }

  /** A class of one of the image's modules, or null if it is not there. */
  @Nullable ClassFile find(String module, String className) {
    ClassFile file = shared == null ? null : shared.get(className);
    if (file != null) {
      return file;
    }
    byte[] bytes = read(module, className);
    file = bytes == null ? null : ClassFile.parse(bytes, ClassFile.Checks.TRUSTED);
    if (file != null && shared != null) {
      shared.put(className, file);
    }
    return file;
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

  void close() {
    try {
      for (PatchPath patch : patches.values()) {
        patch.close();
      }
      if (appended != null) {
        appended.close();
      }
      if (ownsImage) {
        image.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
