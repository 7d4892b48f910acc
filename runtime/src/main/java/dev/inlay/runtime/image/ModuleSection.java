package dev.inlay.runtime.image;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.methodarea.InjectedFields;
import dev.inlay.runtime.methodarea.Loader;
import dev.inlay.runtime.methodarea.MethodArea;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmModule;
import dev.inlay.runtime.thread.VmThread;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The loaders and modules of an image. */
final class ModuleSection {
  private static final int NONE = -1;

  private ModuleSection() {}

  static void addRoots(MethodArea methodArea, ObjectGraph graph) {
    for (VmModule module : methodArea.modules.values()) {
      if (!module.loader.storage.isPermanent) {
        throw new UnsavableException("a module has a loader that is not built in");
      }
      graph.add(module.object.get());
      graph.add(module.loader.object.get());
    }
  }

  static void write(MethodArea methodArea, ObjectGraph graph, ImageOutput out) {
    List<VmModule> modules = methodArea.modules.values();
    out.writeInt(modules.size());
    for (VmModule module : modules) {
      out.writeInt(
          module.loader.isBoot() ? NONE : HeapSection.offsetOf(graph, module.loader.object.get()));
      out.writeInt(HeapSection.offsetOf(graph, module.object.get()));
      out.writeString(module.name);
    }
    for (VmModule module : modules) {
      out.writeString(module.version);
      out.writeString(module.location);
      out.writeBoolean(module.isOpen);
      out.writeBoolean(module.readsAllUnnamed);
      writeSet(module.reads, modules, out);
      for (Map.Entry<String, VmModule> owned : module.loader.packages.entrySet()) {
        if (owned.getValue() == module) {
          String name = owned.getKey();
          out.writeString(name);
          out.writeBoolean(module.exportedToAll.contains(name));
          out.writeBoolean(module.exportedToAllUnnamed.contains(name));
          writeSet(module.qualifiedExports.getOrDefault(name, Set.of()), modules, out);
        }
      }
      out.writeString(null);
    }
  }

  static void read(VmThread thread, @Address long base, ImageInput in) {
    MethodArea methodArea = thread.vm.methodArea;
    VmField moduleId = thread.bootClass("java/lang/Module").field(InjectedFields.MODULE_ID);
    Map<Integer, Loader> loaders = new HashMap<>();
    loaders.put(NONE, methodArea.bootLoader);
    VmModule[] modules = new VmModule[in.readInt()];
    for (int i = 0; i < modules.length; i++) {
      int offset = in.readInt();
      Loader loader = loaders.get(offset);
      if (loader == null) {
        thread.vm.wellKnown().classLoaderId.setInt(base + offset, 0);
        loader = methodArea.loaderOf(base + offset);
        loaders.put(offset, loader);
      }
      long object = base + in.readInt();
      String name = in.readStringOrNull();
      modules[i] = name == null ? loader.unnamedModule : loader.newModule(name);
      modules[i].object.set(object);
      moduleId.setInt(object, modules[i].id);
    }
    for (VmModule module : modules) {
      module.version = in.readStringOrNull();
      module.location = in.readStringOrNull();
      module.isOpen = in.readBoolean();
      module.readsAllUnnamed = in.readBoolean();
      module.reads.addAll(readSet(modules, in));
      for (String name = in.readStringOrNull(); name != null; name = in.readStringOrNull()) {
        readPackage(module, name, modules, in);
      }
    }
  }

  private static void readPackage(VmModule module, String name, VmModule[] modules, ImageInput in) {
    module.loader.packages.put(name, module);
    if (in.readBoolean()) {
      module.exportedToAll.add(name);
    }
    if (in.readBoolean()) {
      module.exportedToAllUnnamed.add(name);
    }
    Set<VmModule> targets = readSet(modules, in);
    if (!targets.isEmpty()) {
      module.qualifiedExports.put(name, targets);
    }
  }

  private static void writeSet(Set<VmModule> set, List<VmModule> modules, ImageOutput out) {
    out.writeInt(set.size());
    for (VmModule member : set) {
      out.writeInt(modules.indexOf(member));
    }
  }

  private static Set<VmModule> readSet(VmModule[] modules, ImageInput in) {
    int count = in.readInt();
    Set<VmModule> set = count == 0 ? Set.of() : ConcurrentHashMap.newKeySet();
    for (int i = 0; i < count; i++) {
      set.add(modules[in.readInt()]);
    }
    return set;
  }
}
