package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.objects.Origins;
import dev.inlay.runtime.objects.ReleaseErrors;
import dev.inlay.runtime.objects.ReleaseErrors.Sealing;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that a class may have the direct supertypes that it names (JVMS 5.3.5). */
final class Supertypes {
  /** Linking and initialisation recurse over supertypes, on the host's stack. */
  private static final int MAXIMUM_HEIGHT = 4096;

  private final Loader loader;
  private final ClassFile file;
  private final String name;
  private final String packageName;
  private final VmModule module;

  Supertypes(Loader loader, ClassFile file, String name) {
    this.loader = loader;
    this.file = file;
    this.name = name;
    this.packageName = VmClass.packageOf(name);
    this.module = loader.moduleOf(packageName);
  }

  void check(VmThread thread, @Nullable VmClass superclass, List<VmClass> interfaces) {
    for (VmClass type : interfaces) {
      if (!type.isInterface()) {
        throw incompatible(
            "can not implement "
                + type
                + ", because it is not an interface ("
                + Origins.of(type)
                + ")");
      }
    }
    if (superclass != null) {
      checkSuperclass(superclass);
      checkReach(thread, superclass, "superclass");
    }
    for (VmClass type : interfaces) {
      checkPermittedBy(type);
      checkReach(thread, type, "superinterface");
    }
  }

  private void checkSuperclass(VmClass type) {
    if (type.isInterface()) {
      throw incompatible("has interface " + type + " as super class");
    } else if (type.isFinal()) {
      throw incompatible("cannot inherit from final class " + type);
    }
    checkPermittedBy(type);
    if (type.packageName.equals("jdk/internal/reflect")
        && !loader.isBoot()
        && !loader.servesReflection) {
      throw denied(
          ("class " + subject() + " loaded by " + Origins.nameOf(loader))
              + (" cannot access jdk/internal/reflect superclass " + type));
    }
  }

  private void checkPermittedBy(VmClass type) {
    Sealing reason = reasonNotPermittedBy(type);
    if (reason != null) {
      boolean isInterface = (file.accessFlags() & AccessFlags.ACC_INTERFACE) != 0;
      throw ReleaseErrors.notPermitted(reason, subject(), isInterface, module, type);
    }
  }

  private @Nullable Sealing reasonNotPermittedBy(VmClass type) {
    int[] permitted = type.file().permittedSubclassIndices();
    if (permitted == null) {
      return null;
    }
    if (module != type.module) {
      return Sealing.OTHER_MODULE;
    }
    if ((file.accessFlags() & AccessFlags.ACC_PUBLIC) == 0 && !sharesPackageWith(type)) {
      return Sealing.OTHER_PACKAGE;
    }
    for (int index : permitted) {
      if (type.file().constantPool().className(index).equals(name)) {
        return null;
      }
    }
    return Sealing.NOT_LISTED;
  }

  private void checkReach(VmThread thread, VmClass type, String role) {
    if (type.height >= MAXIMUM_HEIGHT) {
      throw GuestException.of(
          "LinkageError",
          "class " + subject() + " has more than " + MAXIMUM_HEIGHT + " levels of supertypes");
    }
    if (sharesPackageWith(type) || loader.servesReflection) {
      return;
    }
    if (!type.isPublic()) {
      String adjective = type.isAbstract() && !type.isInterface() ? "abstract " : "";
      throw denied(
          ("class " + subject() + " cannot access its " + adjective + role + " " + type)
              + (" (" + Origins.of(subject(), module, type) + ")"));
    }
    if (!ModuleAccess.allows(module, type)) {
      throw denied(
          (type.isInterface()
                  ? "superinterface check failed: "
                  : "superclass access check failed: ")
              + ModuleAccess.explain(thread, subject(), module, type));
    }
  }

  private boolean sharesPackageWith(VmClass type) {
    return type.loader == loader && type.packageName.equals(packageName);
  }

  private String subject() {
    return VmClass.externalName(name);
  }

  private GuestException incompatible(String cause) {
    return GuestException.of("IncompatibleClassChangeError", "class " + subject() + " " + cause);
  }

  private static GuestException denied(String message) {
    return GuestException.of("IllegalAccessError", message);
  }
}
