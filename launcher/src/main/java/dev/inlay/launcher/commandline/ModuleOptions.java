package dev.inlay.launcher.commandline;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns module options into the properties from which the guest builds its boot layer. */
final class ModuleOptions {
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
      case "--patch-module" -> "jdk.module.patch.";
      case "--enable-native-access" -> "jdk.module.enable.native.access.";
      case "--illegal-native-access" -> "jdk.module.illegal.native.access";
      case "--sun-misc-unsafe-memory-access" -> "sun.misc.unsafe.memory.access";
      default -> null;
    };
  }

  static void set(Map<String, String> properties, String property, String value) {
    String key = property;
    if (property.endsWith(".")) {
      int index = 0;
      while (properties.containsKey(property + index)) {
        index++;
      }
      key = property + index;
    }
    properties.put(key, value);
  }
}
