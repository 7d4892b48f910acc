package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.methodarea.ModuleAccess;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Origins;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;

/** Access control (JVMS 5.4.4). */
public final class Access {
  private Access() {}

  public static void checkClass(VmThread thread, VmClass accessor, VmClass type) {
    VmClass element = type;
    while (element.isArray()) {
      element = element.component();
    }
    if (element.isPrimitive() || element.isInSamePackage(accessor) || isExempt(accessor)) {
      return;
    }
    if (!element.isPublic()) {
      throw denied(
          "failed to access class "
              + element
              + " from class "
              + accessor
              + " ("
              + Origins.of(element, accessor)
              + ")");
    }
    if (!ModuleAccess.allows(accessor.module, element)) {
      throw denied(ModuleAccess.explain(thread, accessor.externalName(), accessor.module, element));
    }
  }

  static void checkField(VmThread thread, VmClass accessor, VmClass owner, VmField field) {
    if (!canAccess(thread, accessor, owner, field.holder, field.accessFlags)) {
      throw denied(accessor, field.holder, visibility(field.accessFlags) + "field " + field);
    }
  }

  static void checkMethod(VmThread thread, VmClass accessor, VmClass owner, VmMethod method) {
    boolean arrayClone = owner.isArray() && method.name.equals("clone");
    if (!arrayClone && !canAccess(thread, accessor, owner, method.holder, method.accessFlags)) {
      String modifiers = (method.isAbstract() ? "abstract " : "") + visibility(method.accessFlags);
      throw denied(accessor, method.holder, modifiers + "method '" + method.externalName() + "'");
    }
  }

  /** The host of a class's nest. A class whose claim does not hold up is its own host. */
  public static VmClass nestHost(VmThread thread, VmClass type) {
    VmClass host = type.nestHost;
    if (host == null) {
      host = type.hasFile() && !type.isHidden() ? findNestHost(thread, type) : type;
      type.nestHost = host;
    }
    return host;
  }

  /** Whether the class is one of the accessors that reflection generates. */
  public static boolean isExempt(VmClass type) {
    return type.loader.servesReflection;
  }

  private static VmClass findNestHost(VmThread thread, VmClass type) {
    int index = type.file().nestHostIndex();
    if (index == 0) {
      return type;
    }
    try {
      VmClass host = type.constantPool().resolveClass(thread, index);
      if (host.hasFile() && host.isInSamePackage(type)) {
        for (int member : host.file().nestMemberIndices()) {
          if (host.file().constantPool().className(member).equals(type.name)) {
            return host;
          }
        }
      }
    } catch (GuestException e) {
      if (thread.loadingForbidden) {
        throw e;
      }
      if (Throwables.isInstance(thread, e, "java/lang/VirtualMachineError")) {
        throw GuestException.pending();
      }
      thread.takeException();
    }
    return type;
  }

  private static boolean canAccess(
      VmThread thread, VmClass accessor, VmClass owner, VmClass holder, int flags) {
    if ((flags & AccessFlags.ACC_PUBLIC) != 0 || accessor == holder || isExempt(accessor)) {
      return true;
    }
    if ((flags & AccessFlags.ACC_PRIVATE) != 0) {
      return nestHost(thread, accessor) == nestHost(thread, holder);
    }
    if ((flags & AccessFlags.ACC_PROTECTED) != 0
        && !accessor.isInterface()
        && accessor.isSubtypeOf(holder)
        && ((flags & AccessFlags.ACC_STATIC) != 0
            || owner.isSubtypeOf(accessor)
            || accessor.isSubtypeOf(owner))) {
      return true;
    }
    return accessor.isInSamePackage(holder);
  }

  private static String visibility(int flags) {
    if ((flags & AccessFlags.ACC_PRIVATE) != 0) {
      return "private ";
    }
    return (flags & AccessFlags.ACC_PROTECTED) != 0 ? "protected " : "";
  }

  private static GuestException denied(VmClass accessor, VmClass holder, String member) {
    return denied(
        "class "
            + accessor
            + " tried to access "
            + member
            + " ("
            + Origins.of(accessor, holder)
            + ")");
  }

  private static GuestException denied(String message) {
    return GuestException.of("IllegalAccessError", message);
  }
}
