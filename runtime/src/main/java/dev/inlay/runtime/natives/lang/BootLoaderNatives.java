package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The bootstrap loader's unnamed module and packages. */
@NativesOf("jdk/internal/loader/BootLoader")
public final class BootLoaderNatives {
  private BootLoaderNatives() {}

  @Native
  public static void setBootLoaderUnnamedModule0(VmThread thread, Handle module) {
    thread.vm.methodArea.bootLoader.unnamedModule.object.set(module.nonNull());
  }

  @Native
  public static @Nullable String getSystemPackageLocation(VmThread thread, String packageName) {
    for (VmClass type : thread.vm.methodArea.bootLoader.storage.classes()) {
      if (type.packageName.equals(packageName)) {
        String appended = thread.vm.methodArea.bootClassPath.appendedPackages.get(packageName);
        return appended != null ? appended : type.module.location;
      }
    }
    return null;
  }

  @Native
  public static Handle getSystemPackageNames(VmThread thread) {
    Set<String> names =
        new LinkedHashSet<>(thread.vm.methodArea.bootClassPath.appendedPackages.keySet());
    for (VmClass type : thread.vm.methodArea.bootLoader.storage.classes()) {
      if (type.module.location != null) {
        names.add(type.packageName);
      }
    }
    return GuestArrays.ofStrings(thread, List.copyOf(names));
  }
}
