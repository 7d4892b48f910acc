package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;

/** Access control (JVMS 5.4.4). */
public final class Access {
  private Access() {}

  public static void checkClass(VmClass accessor, VmClass type) {
    if (!type.isPublic() && !type.isInSamePackage(accessor) && !isExempt(accessor)) {
      throw denied("failed to access class " + type + " from class " + accessor);
    }
  }

  static void checkField(VmThread thread, VmClass accessor, VmClass owner, VmField field) {
    if (!canAccess(thread, accessor, owner, field.holder, field.accessFlags)) {
      throw denied("class " + accessor + " tried to access field " + field);
    }
  }

  static void checkMethod(VmThread thread, VmClass accessor, VmClass owner, VmMethod method) {
    boolean arrayClone = owner.isArray() && method.name.equals("clone");
    if (!arrayClone && !canAccess(thread, accessor, owner, method.holder, method.accessFlags)) {
      throw denied("class " + accessor + " tried to access method '" + method.externalName() + "'");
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
    for (VmClass c = type.superclass; c != null; c = c.superclass) {
      if (c.loader.isBoot() && c.name.equals("jdk/internal/reflect/MagicAccessorImpl")) {
        return true;
      }
    }
    return false;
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
        && accessor.isSubtypeOf(holder)
        && ((flags & AccessFlags.ACC_STATIC) != 0
            || owner.isSubtypeOf(accessor)
            || accessor.isSubtypeOf(owner))) {
      return true;
    }
    return accessor.isInSamePackage(holder);
  }

  private static GuestException denied(String message) {
    return GuestException.of("IllegalAccessError", message);
  }
}
