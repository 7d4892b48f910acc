package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the {@code -ea} family of options asks for. A later option overrides an earlier one. */
public final class Assertions {
  private static final String SUBPACKAGES = "...";

  private final Map<String, Boolean> classes = new LinkedHashMap<>();
  private final Map<String, Boolean> packages = new LinkedHashMap<>();
  private boolean userDefault;
  private boolean systemDefault;

  Assertions(List<String> options) {
    for (String option : options) {
      boolean enable = option.startsWith("-e");
      int colon = option.indexOf(':');
      String name = colon < 0 ? "" : option.substring(colon + 1);
      if (option.startsWith("sa", 2)) {
        systemDefault = enable;
      } else if (name.isEmpty()) {
        userDefault = enable;
      } else if (name.endsWith(SUBPACKAGES)) {
        packages.put(name.substring(0, name.length() - SUBPACKAGES.length()), enable);
      } else {
        classes.put(name, enable);
      }
    }
  }

  public static boolean isEnabled(Vm vm, VmClass type) {
    List<String> options = vm.options.assertionOptions;
    return !options.isEmpty()
        && new Assertions(options).isEnabled(type.externalName(), type.loader.isBoot());
  }

  boolean isEnabled(String className, boolean isSystemClass) {
    Boolean enabled = classes.get(className);
    String name = className;
    do {
      name = name.substring(0, Math.max(0, name.lastIndexOf('.')));
      enabled = enabled != null ? enabled : packages.get(name);
    } while (name.indexOf('.') >= 0);
    return enabled != null ? enabled : isSystemClass ? systemDefault : userDefault;
  }

  /** The options as a guest {@code AssertionStatusDirectives}. */
  Handle toDirectives(VmThread thread) {
    VmClass type = thread.bootClass("java/lang/AssertionStatusDirectives");
    Handle directives = Calls.construct(thread, type, "()V");
    store(thread, directives, classes, type.field("classes"), type.field("classEnabled"));
    store(thread, directives, packages, type.field("packages"), type.field("packageEnabled"));
    type.field("deflt").setInt(directives.get(), userDefault ? 1 : 0);
    return directives;
  }

  private static void store(
      VmThread thread,
      Handle directives,
      Map<String, Boolean> rules,
      VmField names,
      VmField flags) {
    names.setRef(
        thread, directives, GuestArrays.ofStrings(thread, List.copyOf(rules.keySet())).get());
    long array = Allocation.newArray(thread, thread.bootClass("[Z"), rules.size());
    int index = 0;
    for (boolean enabled : rules.values()) {
      Kind.BOOLEAN.store(GuestArrays.element(array, index++, 0), enabled ? 1 : 0);
    }
    flags.setRef(thread, directives, array);
  }
}
