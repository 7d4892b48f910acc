package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.boot.InitialProperties;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands the library its first system properties. */
@NativesOf("jdk/internal/util/SystemProps$Raw")
public final class SystemPropsNatives {
  private static final String INDEX_SUFFIX = "_NDX";

  private SystemPropsNatives() {}

  /** Keys and values by turns. */
  @Native
  public static Handle vmProperties(VmThread thread) {
    List<String> flat = new ArrayList<>();
    for (Map.Entry<String, String> property : InitialProperties.ofMachine(thread.vm).entrySet()) {
      flat.add(property.getKey());
      flat.add(property.getValue());
    }
    return GuestArrays.ofStrings(thread, flat);
  }

  /** The guest class has a constant for each element, such as {@code _user_dir_NDX}. */
  @Native
  public static Handle platformProperties(VmThread thread) {
    Map<String, String> platform = InitialProperties.ofPlatform();
    VmClass raw = thread.bootClass("jdk/internal/util/SystemProps$Raw");
    @Nullable String[] values = new String[raw.field("FIXED_LENGTH").getInt(raw.mirror())];
    for (VmField field : raw.fields) {
      if (field.name.endsWith(INDEX_SUFFIX)) {
        String name = field.name.substring(1, field.name.length() - INDEX_SUFFIX.length());
        values[field.getInt(raw.mirror())] = find(platform, name.replace('_', '.'));
      }
    }
    return GuestArrays.ofStrings(thread, Arrays.<@Nullable String>asList(values));
  }

  private static @Nullable String find(Map<String, String> platform, String name) {
    if (name.startsWith("display.") || name.startsWith("format.")) {
      int dot = name.indexOf('.');
      String key = "user" + name.substring(dot);
      String special = platform.get(key + "." + name.substring(0, dot));
      return special != null ? special : platform.get(key);
    }
    return platform.get(name.equals("file.encoding") ? "native.encoding" : name);
  }
}
