package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.methodarea.InjectedFields;
import dev.inlay.runtime.methodarea.Loader;
import dev.inlay.runtime.methodarea.MethodArea;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmModule;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Tells the machine about modules. The JDK has checked the arguments, all but for clashes. */
@NativesOf("java/lang/Module")
public final class ModuleNatives {
  private static final String MODULE = "java/lang/Module";

  private ModuleNatives() {}

  @Native
  public static void defineModule0(
      VmThread thread,
      Handle object,
      boolean isOpen,
      @Nullable String version,
      @Nullable String location,
      Handle packageNames) {
    VmClass type = thread.bootClass(MODULE);
    MethodArea methodArea = thread.vm.methodArea;
    Loader loader = methodArea.loaderOf(type.field("loader").getRef(object.nonNull()));
    String name = Strings.toHost(thread, type.field("name").getRef(object.get()));
    List<String> packages = new ArrayList<>();
    for (int i = 0; !packageNames.isNull() && i < ObjectLayout.length(packageNames.get()); i++) {
      packages.add(internal(Strings.toHost(thread, GuestArrays.getRef(packageNames.get(), i))));
    }
    boolean isBase = loader.isBoot() && name.equals(loader.defaultModule.name);
    synchronized (loader.packages) {
      checkPackages(loader, name, packages);
      VmModule module = loader.newModule(name);
      module.object.set(object.get());
      module.isOpen = isOpen;
      module.version = version;
      module.location = location;
      type.field(InjectedFields.MODULE_ID).setInt(object.get(), module.id);
      for (String packageName : packages) {
        loader.packages.put(packageName, module);
      }
    }
    if (isBase) {
      methodArea.mirrors.assignModules(thread);
    }
  }

  @Native
  public static void addReads0(VmThread thread, Handle from, Handle to) {
    if (to.isNull()) {
      moduleOf(thread, from).readsAllUnnamed = true;
    } else {
      moduleOf(thread, from).reads.add(moduleOf(thread, to));
    }
  }

  @Native
  public static void addExports0(VmThread thread, Handle from, String packageName, Handle to) {
    Map<String, Set<VmModule>> exports = moduleOf(thread, from).qualifiedExports;
    Set<VmModule> fresh = ConcurrentHashMap.newKeySet();
    Set<VmModule> earlier = exports.putIfAbsent(internal(packageName), fresh);
    (earlier == null ? fresh : earlier).add(moduleOf(thread, to));
  }

  @Native
  public static void addExportsToAll0(VmThread thread, Handle from, String packageName) {
    moduleOf(thread, from).exportedToAll.add(internal(packageName));
  }

  @Native
  public static void addExportsToAllUnnamed0(VmThread thread, Handle from, String packageName) {
    moduleOf(thread, from).exportedToAllUnnamed.add(internal(packageName));
  }

  private static void checkPackages(Loader loader, String name, List<String> packages) {
    if (loader.moduleNames.contains(name)) {
      throw GuestException.of("IllegalStateException", "Module " + name + " is already defined");
    }
    for (String packageName : packages) {
      if ((packageName + "/").startsWith("java/") && !loader.isPrivileged()) {
        throw GuestException.of(
            "IllegalArgumentException",
            "Class loader (instance of): "
                + loader.methodArea.classById(ObjectLayout.classId(loader.object.get())).name
                + " tried to define prohibited package name: "
                + packageName.replace('/', '.'));
      }
      VmModule owner = loader.packages.get(packageName);
      if (owner != null) {
        throw GuestException.of(
            "IllegalStateException",
            "Package "
                + packageName.replace('/', '.')
                + (" for module " + name + " is already in another module, " + owner.name)
                + ", defined to the class loader");
      }
    }
    // The bootstrap loader has loaded classes of java.base before that module is defined.
    for (VmClass type : loader.isBoot() ? List.<VmClass>of() : loader.storage.classes()) {
      if (packages.contains(type.packageName)) {
        throw GuestException.of(
            "IllegalStateException",
            "Package "
                + type.packageName.replace('/', '.')
                + " for module "
                + name
                + " is already in the unnamed module defined to the class loader");
      }
    }
  }

  private static VmModule moduleOf(VmThread thread, Handle object) {
    VmClass type = thread.classOf(object.nonNull());
    MethodArea methodArea = thread.vm.methodArea;
    int id = type.field(InjectedFields.MODULE_ID).getInt(object.get());
    return id != 0
        ? methodArea.modules.get(id)
        : methodArea.loaderOf(type.field("loader").getRef(object.get())).unnamedModule;
  }

  private static String internal(String packageName) {
    return packageName.replace('.', '/');
  }
}
