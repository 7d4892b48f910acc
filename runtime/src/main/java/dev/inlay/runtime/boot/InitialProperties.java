package dev.inlay.runtime.boot;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.VmOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The system properties that a guest starts with. Those about the platform are the host's. */
public final class InitialProperties {
  private static final List<String> OF_THE_JDK =
      List.of(
          "java.vm.specification.name",
          "java.vm.specification.vendor",
          "java.library.path",
          "jdk.debug");
  private static final List<String> OF_THE_PLATFORM =
      List.of(
          "native.encoding",
          "sun.jnu.encoding",
          "sun.stdout.encoding",
          "sun.stderr.encoding",
          "stdin.encoding",
          "stdout.encoding",
          "stderr.encoding",
          "sun.io.unicode.encoding",
          "file.separator",
          "line.separator",
          "path.separator",
          "os.arch",
          "os.name",
          "os.version",
          "sun.os.patch.level",
          "sun.arch.abi",
          "sun.arch.data.model",
          "sun.cpu.endian",
          "sun.cpu.isalist",
          "java.io.tmpdir",
          "user.dir",
          "user.home",
          "user.name");
  private static final List<String> OF_THE_LOCALE =
      List.of("user.language", "user.script", "user.country", "user.variant");

  private InitialProperties() {}

  /** Those that the machine and its options set. They take precedence over the platform's. */
  public static Map<String, String> ofMachine(Vm vm) {
    VmOptions options = vm.options;
    Map<String, String> properties = new LinkedHashMap<>();
    for (String key : OF_THE_JDK) {
      copy(key, properties);
    }
    properties.put("java.home", vm.jdk.home.toString());
    properties.put("sun.boot.library.path", vm.jdk.home + "/lib");
    properties.put("java.vm.specification.version", Integer.toString(vm.jdk.release.feature));
    properties.put("java.vm.version", vm.jdk.build);
    properties.put("java.class.path", "");
    properties.put("java.vm.name", "Inlay");
    properties.put("java.vm.vendor", "Inlay");
    properties.put("java.vm.info", describe(options.mode));
    if (options.mode != VmOptions.Mode.INTERPRETED) {
      properties.put("sun.management.compiler", "Inlay template compiler");
    }
    for (Map.Entry<String, String> given : options.properties.entrySet()) {
      // As on HotSpot, an option cannot change what the machine says it is.
      if (given.getKey().startsWith("java.vm.") && !given.getKey().equals("java.vm.info")) {
        properties.putIfAbsent(given.getKey(), given.getValue());
      } else {
        properties.put(given.getKey(), given.getValue());
      }
    }
    return properties;
  }

  public static Map<String, String> ofPlatform() {
    Map<String, String> properties = new LinkedHashMap<>();
    for (String key : OF_THE_PLATFORM) {
      copy(key, properties);
    }
    for (String key : OF_THE_LOCALE) {
      copy(key, properties);
      copy(key + ".display", properties);
      copy(key + ".format", properties);
    }
    return properties;
  }

  private static void copy(String key, Map<String, String> properties) {
    String value = System.getProperty(key);
    if (value != null) {
      properties.put(key, value);
    }
  }

  private static String describe(VmOptions.Mode mode) {
    if (mode == VmOptions.Mode.INTERPRETED) {
      return "interpreted mode";
    }
    return mode == VmOptions.Mode.MIXED ? "mixed mode" : "compiled mode";
  }
}
