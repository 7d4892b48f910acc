package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;

/** Whether a public class is accessible from a module (JVMS 5.4.4), and if not, why. */
public final class ModuleAccess {
  private ModuleAccess() {}

  /** The bootstrap loader's classes pass, since they run before the modules are defined. */
  public static boolean allows(VmModule from, VmClass type) {
    return from == type.module
        || from.loader.isBoot()
        || (from.canRead(type.module) && type.module.exports(type.packageName, from));
  }

  /** The reason that the class named {@code accessor} is refused, in HotSpot's words. */
  public static String explain(VmThread thread, String accessor, VmModule from, VmClass type) {
    String source = describe(thread, from);
    String target = describe(thread, type.module);
    String reason =
        from.canRead(type.module)
            ? target + " does not export " + type.packageName.replace('/', '.') + " to " + source
            : source + " does not read " + target;
    return ("class " + accessor + " (in " + source + ")")
        + (" cannot access class " + type + " (in " + target + ") because " + reason);
  }

  private static String describe(VmThread thread, VmModule module) {
    long object = module.object.get();
    if (module.name != null || object == 0 || thread.loadingForbidden) {
      return module.name == null ? "unnamed module" : "module " + module.name;
    }
    return "unnamed module @0x" + Integer.toHexString(Monitors.identityHash(thread, object));
  }
}
