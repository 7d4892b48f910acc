package dev.inlay.runtime.objects;

import dev.inlay.runtime.methodarea.Loader;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmModule;
import dev.inlay.runtime.methodarea.WellKnown;

/** Says which module and loader a class comes from, in the words of HotSpot's error messages. */
public final class Origins {
  private Origins() {}

  /** Such as {@code A and B are in unnamed module of loader 'app'}. */
  public static String of(VmClass first, VmClass second) {
    return of(first.externalName(), first.module, second);
  }

  /** The same, where the first class has yet to be made. */
  public static String of(String first, VmModule module, VmClass second) {
    return module == second.module
        ? first + " and " + second + " are in " + place(module)
        : first + " is in " + place(module) + "; " + of(second);
  }

  public static String of(VmClass type) {
    return type + " is in " + place(type.module);
  }

  /** Also names the parent of a loader that is not built in. */
  public static String withParent(VmClass type) {
    return type.loader.storage.isPermanent
        ? of(type)
        : of(type) + ", parent loader " + nameOf(type.loader.parent());
  }

  /** A loader's name in quotes, or else its class; then its hash, unless it is built in. */
  public static String nameOf(Loader loader) {
    if (loader.isBoot()) {
      return "'bootstrap'";
    }
    WellKnown known = loader.methodArea.vm.wellKnown();
    long name = known.loadClass.holder.field("nameAndId").getRef(loader.object.get());
    return name == 0 ? "unnamed" : Strings.toHost(known, name);
  }

  private static String place(VmModule module) {
    String location = module.location;
    boolean inJdk =
        module == module.loader.methodArea.bootLoader.defaultModule
            || (location != null
                && (location.startsWith("jrt:/java.") || location.startsWith("jrt:/jdk.")));
    String version = inJdk || module.version == null ? "" : "@" + module.version;
    return (module.name == null ? "unnamed module" : "module " + module.name + version)
        + " of loader "
        + nameOf(module.loader);
  }
}
