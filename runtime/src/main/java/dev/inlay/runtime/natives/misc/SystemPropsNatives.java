package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The system properties that a guest starts with. Those about the platform are the host's. */
@NativesOf("jdk/internal/util/SystemProps$Raw")
public final class SystemPropsNatives {
  private static final String INDEX_SUFFIX = "_NDX";
  private static final List<String> FROM_HOST =
      List.of(
          "java.vm.specification.name",
          "java.vm.specification.vendor",
          "java.vm.specification.version",
          "java.vm.version",
          "java.library.path",
          "sun.boot.library.path",
          "jdk.debug");

  private SystemPropsNatives() {}

  /** Keys and values by turns. */
  @Native
  public static Handle vmProperties(VmThread thread) {
    VmOptions options = thread.vm.options;
    Map<String, @Nullable String> properties = new LinkedHashMap<>();
    for (String key : FROM_HOST) {
      properties.put(key, System.getProperty(key));
    }
    properties.put("java.home", options.javaHome.toString());
    properties.put("java.class.path", "");
    properties.put("java.vm.name", "Inlay");
    properties.put("java.vm.vendor", "Inlay");
    properties.put("java.vm.info", describe(options.mode));
    if (options.mode != VmOptions.Mode.INTERPRETED) {
      properties.put("sun.management.compiler", "Inlay template compiler");
    }
    properties.putAll(options.properties);
    List<@Nullable String> flat = new ArrayList<>();
    for (Map.Entry<String, @Nullable String> property : properties.entrySet()) {
      flat.add(property.getKey());
      flat.add(property.getValue());
    }
    return GuestArrays.ofStrings(thread, flat);
  }

  /** The guest class has a constant for each element, such as {@code _user_dir_NDX}. */
  @Native
  public static Handle platformProperties(VmThread thread) {
    VmClass raw = thread.bootClass("jdk/internal/util/SystemProps$Raw");
    @Nullable String[] values = new String[raw.field("FIXED_LENGTH").getInt(raw.mirror())];
    for (VmField field : raw.fields) {
      if (field.name.endsWith(INDEX_SUFFIX)) {
        String name = field.name.substring(1, field.name.length() - INDEX_SUFFIX.length());
        values[field.getInt(raw.mirror())] = platformProperty(name.replace('_', '.'));
      }
    }
    return GuestArrays.ofStrings(thread, Arrays.<@Nullable String>asList(values));
  }

  private static @Nullable String platformProperty(String name) {
    if (name.startsWith("display.") || name.startsWith("format.")) {
      int dot = name.indexOf('.');
      String key = "user" + name.substring(dot);
      return System.getProperty(key + "." + name.substring(0, dot), System.getProperty(key));
    }
    return System.getProperty(name.equals("file.encoding") ? "native.encoding" : name);
  }

  private static String describe(VmOptions.Mode mode) {
    return switch (mode) {
      case INTERPRETED -> "interpreted mode";
      case MIXED -> "mixed mode";
      case COMPILED -> "compiled mode";
    };
  }
}
