package dev.inlay.launcher.commandline;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns module options into the properties from which the guest builds its boot layer. */
final class ModuleOptions {
  private static final String PATCH = "jdk.module.patch.";
  private static final String BASE = "java.base=";

  private ModuleOptions() {}

  /** The property that an option sets, or null. A final dot stands for a numbered series. */
  static @Nullable String propertyOf(String option) {
    return switch (option) {
      case "-p", "--module-path" -> "jdk.module.path";
      case "--upgrade-module-path" -> "jdk.module.upgrade.path";
      case "--limit-modules" -> "jdk.module.limitmods";
      case "--add-modules" -> "jdk.module.addmods.";
      case "--add-reads" -> "jdk.module.addreads.";
      case "--add-exports" -> "jdk.module.addexports.";
      case "--add-opens" -> "jdk.module.addopens.";
      case "--patch-module" -> PATCH;
      case "--enable-native-access" -> "jdk.module.enable.native.access.";
      case "--illegal-native-access" -> "jdk.module.illegal.native.access";
      case "--sun-misc-unsafe-memory-access" -> "sun.misc.unsafe.memory.access";
      default -> null;
    };
  }

  /** Whether a property is one that only its module option may set. */
  static boolean owns(String key) {
    for (String name :
        List.of(
            "path",
            "upgrade.path",
            "limitmods",
            "addmods",
            "addreads",
            "addexports",
            "addopens",
            "patch",
            "enable.native.access")) {
      String property = "jdk.module." + name;
      if (key.equals(property) || key.startsWith(property + ".")) {
        return true;
      }
    }
    return false;
  }

  static void set(Map<String, String> properties, String property, String value)
      throws UsageException {
    String key = property;
    if (property.endsWith(".")) {
      int index = 0;
      for (String earlier; (earlier = properties.get(property + index)) != null; index++) {
        // The guest checks the other modules, but by then it is made of this one.
        if (property.equals(PATCH) && value.startsWith(BASE) && earlier.startsWith(BASE)) {
          throw new UsageException("Cannot specify java.base more than once to --patch-module");
        }
      }
      key = property + index;
    }
    properties.put(key, value);
  }
}
