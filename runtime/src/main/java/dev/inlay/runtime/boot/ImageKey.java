package dev.inlay.runtime.boot;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.methodarea.BootClassPath;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Divides what a run is given into what shapes a boot image, and so is part of its key, and what is
 * put in after an image is loaded.
 */
final class ImageKey {
  /** The library keeps these very strings, and derives nothing from them while it boots. */
  static final List<String> CAPTURED =
      List.of(
          "user.dir",
          "user.home",
          "user.name",
          "java.io.tmpdir",
          "java.library.path",
          "java.class.path");

  /** The library may read any property of its own while it boots, except for those below. */
  private static final List<String> LIBRARY_PREFIXES =
      List.of(
          "java.", "jdk.", "sun.", "user.", "os.", "file.", "line.", "path.", "native.", "stdin.",
          "stdout.", "stderr.");

  private static final Set<String> UNREAD =
      Set.of("sun.java.command", "java.vm.info", "sun.management.compiler");

  /** These make the boot depend on the content of files. */
  private static final List<String> MODULE_PATHS =
      List.of(
          "jdk.module.path",
          "jdk.module.upgrade.path",
          "jdk.module.patch.0",
          BootClassPath.APPENDED);

  private ImageKey() {}

  static boolean allowsImage(VmOptions options) {
    for (String key : MODULE_PATHS) {
      if (options.properties.containsKey(key)) {
        return false;
      }
    }
    return true;
  }

  static boolean shapesImage(String property) {
    for (String prefix : LIBRARY_PREFIXES) {
      if (property.startsWith(prefix)) {
        return !CAPTURED.contains(property) && !UNREAD.contains(property);
      }
    }
    return false;
  }

  static String of(Vm vm) {
    VmOptions options = vm.options;
    StringBuilder key = new StringBuilder();
    if (options.build != null) {
      append(key, options.build);
    }
    append(key, new File(vm.jdk.home.toString(), "lib/modules"));
    key.append(Runtime.getRuntime().availableProcessors()).append(options.enablePreview);
    key.append(options.countInstructions);
    for (String option : options.assertionOptions) {
      // These two leave the JDK's classes alone.
      key.append(option.equals("-ea") || option.equals("-da") ? "" : option + '\0');
    }
    append(key, InitialProperties.ofMachine(vm));
    append(key, InitialProperties.ofPlatform());
    return key.toString();
  }

  private static void append(StringBuilder key, File file) {
    key.append(file).append('\0').append(file.length()).append(' ');
    key.append(file.lastModified()).append('\0');
  }

  private static void append(StringBuilder key, Map<String, String> properties) {
    for (Map.Entry<String, String> property : properties.entrySet()) {
      if (shapesImage(property.getKey())) {
        key.append(property.getKey()).append('\0').append(property.getValue()).append('\0');
      }
    }
  }
}
