package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Loader;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;

/** Lets a security manager refuse code the use of a class, even one that is already loaded. */
public final class PackageAccess {
  private PackageAccess() {}

  /** Checks a class that {@code accessor} has found by name through {@code loader}. */
  public static void check(VmThread thread, VmClass accessor, Loader loader, VmClass type) {
    if (loader.isBoot() || thread.checkingPackageAccess) {
      return;
    }
    WellKnown known = thread.vm.wellKnown();
    long domain = known.classProtectionDomain.getRef(accessor.mirror());
    VmField manager = known.securityManager;
    if (domain == 0 || manager == null || Memory.getLong(manager.staticAddress()) == 0) {
      return;
    }
    if (thread.loadingForbidden) {
      throw GuestException.of("LinkageError", "not yet resolved");
    }
    VmClass element = type;
    while (element.isArray()) {
      element = element.component();
    }
    if (element.isPrimitive() || known.classProtectionDomain.getRef(element.mirror()) == domain) {
      return;
    }
    VmMethod check =
        known.loadClass.holder.method(
            "checkPackageAccess", "(Ljava/lang/Class;Ljava/security/ProtectionDomain;)V");
    thread.checkingPackageAccess = true;
    try (HandleScope scope = thread.handleScope()) {
      Calls.call(thread, check, loader.object, element, scope.handle(domain));
    } finally {
      thread.checkingPackageAccess = false;
    }
  }
}
