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
    return first.module == second.module
        ? first + " and " + second + " are in " + place(first)
        : of(first) + "; " + of(second);
  }

  public static String of(VmClass type) {
    return type + " is in " + place(type);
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

  private static String place(VmClass type) {
    VmModule module = type.module;
    String location = module.location;
    boolean inJdk =
        module == type.loader.methodArea.bootLoader.defaultModule
            || (location != null
                && (location.startsWith("jrt:/java.") || location.startsWith("jrt:/jdk.")));
    String version = inJdk || module.version == null ? "" : "@" + module.version;
    return (module.name == null ? "unnamed module" : "module " + module.name + version)
        + " of loader "
        + nameOf(type.loader);
  }
}
