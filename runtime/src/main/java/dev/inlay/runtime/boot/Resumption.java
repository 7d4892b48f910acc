package dev.inlay.runtime.boot;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.image.UnsavableException;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.natives.thread.RuntimeMemoryNatives;
import dev.inlay.runtime.natives.thread.ThreadNatives;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a machine from a boot image everything that is each run's own. */
final class Resumption {
  private static final String SAVED_PROPERTIES = "savedProps";
  private static final String VM = "jdk/internal/misc/VM";
  private static final int FIRST_HELD_THREAD = 3;

  private Resumption() {}

  /** Drops what {@link #resume} replaces, and returns the objects that it needs. */
  static List<Handle> prepare(VmThread thread) {
    setClassPath(thread, null);
    VmClass terminator = thread.bootClass("java/lang/Terminator");
    terminator.field("handler").setRef(thread, terminator.mirror(), 0);
    if (thread.vm.mutators.pendingReferences.hasAny()) {
      throw new UnsavableException("references wait for their handler");
    }
    WellKnown known = thread.vm.wellKnown();
    List<Handle> roots = new ArrayList<>();
    roots.add(thread.handle(thread.threadObject()));
    roots.add(known.mainThreadGroup);
    roots.add(known.spareOutOfMemoryError);
    roots.addAll(thread.vm.threads.heldBack());
    return roots;
  }

  static void resume(VmThread thread, List<Handle> roots) {
    Vm vm = thread.vm;
    vm.threads.adopt(thread, roots.get(0), false);
    vm.wellKnown().mainThreadGroup.set(roots.get(1).get());
    vm.wellKnown().spareOutOfMemoryError.set(roots.get(2).get());
    Map<String, String> properties = InitialProperties.ofPlatform();
    properties.putAll(InitialProperties.ofMachine(vm));
    setProperties(thread, properties);
    // Since JDK 21 the library checks a temporary folder that the user named, as the image's was.
    VmField named = thread.bootClass("jdk/internal/util/SystemProps").findField("customTmpdir");
    if (named != null && !vm.options.properties.containsKey("java.io.tmpdir")) {
      named.setRef(thread, named.holder.mirror(), 0);
    }
    String classPath = properties.getOrDefault("java.class.path", "");
    boolean none = classPath.isEmpty() && properties.containsKey("jdk.module.main");
    VmClass path = thread.bootClass("jdk/internal/loader/URLClassPath");
    setClassPath(
        thread,
        Calls.construct(thread, path, "(Ljava/lang/String;Z)V", none ? null : classPath, false));
    if (!properties.containsKey("sun.nio.MaxDirectMemorySize")) {
      VmClass type = thread.bootClass(VM);
      type.field("directMemory").setLong(type.mirror(), RuntimeMemoryNatives.maxMemory(thread));
    }
    Calls.call(thread, thread.bootClass("java/lang/Terminator").method("setup", "()V"));
    for (Handle held : roots.subList(FIRST_HELD_THREAD, roots.size())) {
      ThreadNatives.start0(thread, held);
    }
  }

  private static void setProperties(VmThread thread, Map<String, String> properties) {
    Handle system = staticValue(thread, "java/lang/System", "props");
    Handle saved = staticValue(thread, VM, SAVED_PROPERTIES);
    VmClass map = thread.bootClass("java/util/Map");
    VmMethod get = map.method("get", "(Ljava/lang/Object;)Ljava/lang/Object;");
    VmMethod put = map.method("put", "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;");
    for (Map.Entry<String, String> property : properties.entrySet()) {
      String key = property.getKey();
      if (ImageKey.CAPTURED.contains(key)) {
        Handle placeholder = thread.handle(Calls.callVirtual(thread, get, saved, key));
        Strings.overwrite(thread, placeholder, property.getValue());
      } else if (!ImageKey.shapesImage(key)) {
        Calls.callVirtual(thread, put, system, key, property.getValue());
        Calls.callVirtual(thread, put, saved, key, property.getValue());
      }
    }
  }

  private static void setClassPath(VmThread thread, @Nullable Handle path) {
    Handle loader = staticValue(thread, "jdk/internal/loader/ClassLoaders", "APP_LOADER");
    VmField field = thread.bootClass("jdk/internal/loader/BuiltinClassLoader").field("ucp");
    field.setRef(thread, loader, path == null ? 0 : path.get());
  }

  private static Handle staticValue(VmThread thread, String className, String fieldName) {
    VmClass type = thread.bootClass(className);
    return thread.handle(type.field(fieldName).getRef(type.mirror()));
  }
}
