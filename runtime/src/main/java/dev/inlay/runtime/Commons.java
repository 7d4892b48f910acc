package dev.inlay.runtime;

import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.jdk.Jdk;
import dev.inlay.runtime.jdk.RuntimeImage;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What many machines of one host share, because it never changes. */
public final class Commons {
  private static final int IMAGES_KEPT = 16;

  private final Map<Path, Map<String, ClassFile>> classFiles = new ConcurrentHashMap<>();
  private final Map<Path, RuntimeImage> runtimeImages = new ConcurrentHashMap<>();
  private final Map<String, byte[]> images = new LinkedHashMap<>(IMAGES_KEPT, 0.75f, true);

  public RuntimeImage runtimeImage(Jdk jdk) {
    return runtimeImages.computeIfAbsent(jdk.home, unused -> RuntimeImage.of(jdk));
  }

  /** The classes of a JDK's image that some machine has parsed, by name. */
  public Map<String, ClassFile> classFiles(Jdk jdk) {
    return classFiles.computeIfAbsent(jdk.home, unused -> new ConcurrentHashMap<>());
  }

  /** The boot image that has this key. Machines that boot meanwhile wait while one is built. */
  public synchronized byte[] image(String key, Supplier<byte[]> builder) {
    byte[] image = images.computeIfAbsent(key, unused -> builder.get());
    if (images.size() > IMAGES_KEPT) {
      images.remove(images.keySet().iterator().next());
    }
    return image;
  }
}
