package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.methodarea.ModuleAccess;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Origins;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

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
      throw denied(accessor, field.holder, field.accessFlags, "field " + field);
    }
  }

  static void checkMethod(VmThread thread, VmClass accessor, VmClass owner, VmMethod method) {
    boolean arrayClone = owner.isArray() && method.name.equals("clone");
    if (!arrayClone && !canAccess(thread, accessor, owner, method.holder, method.accessFlags)) {
      throw denied(
          accessor, method.holder, method.accessFlags, "method '" + method.externalName() + "'");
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
      String objection = objection(host, type);
      if (objection == null) {
        return host;
      }
      type.nestHostError =
          ("Type " + type + " (loader: " + Origins.nameOf(type.loader) + ")")
              + (" is not a nest member of type " + host)
              + (" (loader: " + Origins.nameOf(host.loader) + "): " + objection);
    } catch (GuestException e) {
      if (thread.loadingForbidden) {
        throw e;
      }
      if (Throwables.isInstance(thread, e, "java/lang/VirtualMachineError")) {
        throw GuestException.pending();
      }
      long error = thread.takeException();
      String message =
          Strings.toHostOrNull(thread, thread.vm.wellKnown().throwableMessage.getRef(error));
      String host = type.file().constantPool().className(index).replace('/', '.');
      type.nestHostError =
          ("Nest host resolution of " + type + " with host " + host + " failed: ")
              + (thread.classOf(error) + (message == null ? "" : ": " + message));
    }
    return type;
  }

  /** Why a class is not in the nest that it claims; null if it is. */
  private static @Nullable String objection(VmClass host, VmClass type) {
    if (!host.isInSamePackage(type)) {
      return "types are in different packages";
    } else if (!host.hasFile()) {
      return "host is not an instance class";
    }
    for (int member : host.file().nestMemberIndices()) {
      if (host.file().constantPool().className(member).equals(type.name)) {
        return null;
      }
    }
    return "current type is not listed as a nest member";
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

  private static GuestException denied(VmClass accessor, VmClass holder, int flags, String member) {
    StringJoiner nests = new StringJoiner(", ", ", (", ")").setEmptyValue("");
    for (VmClass type : List.of(accessor, holder)) {
      String error = type.nestHostError;
      if (error != null && (flags & AccessFlags.ACC_PRIVATE) != 0) {
        nests.add(error);
      }
    }
    String modifiers =
        ((flags & AccessFlags.ACC_ABSTRACT) != 0 ? "abstract " : "") + visibility(flags);
    return denied(
        ("class " + accessor + " tried to access " + modifiers + member)
            + (" (" + Origins.of(accessor, holder) + ")" + nests));
  }

  private static GuestException denied(String message) {
    return GuestException.of("IllegalAccessError", message);
  }
}
