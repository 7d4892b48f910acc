package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.methodarea.LoaderConstraints;
import dev.inlay.runtime.methodarea.Selection;
import dev.inlay.runtime.methodarea.Signature;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Origins;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Imposes loading constraints where preparation (JVMS 5.4.2) and resolution (5.4.3) call for them,
 * and reports a violation in HotSpot's words.
 */
final class Constraints {
  private Constraints() {}

  static void forField(VmThread thread, VmClass accessor, VmField field) {
    VmClass holder = field.holder;
    String name = impose(thread, field.descriptor, accessor, holder);
    if (name != null) {
      String type = name.replace('/', '.');
      throw violation(
          (": when resolving field \"" + field.name + "\" of type " + type + ", ")
              + (loaderOf(accessor) + " of the current class, " + accessor + ", and ")
              + (loaderOf(holder) + " for the field's defining " + holder.sort() + ", " + holder)
              + (", have different Class objects for type " + type),
          accessor,
          holder);
    }
  }

  static void forMethod(VmThread thread, VmClass accessor, VmClass owner, VmMethod method) {
    VmClass holder = method.holder;
    String name = impose(thread, method.descriptor, accessor, holder);
    if (name != null) {
      throw violation(
          (": when resolving " + (owner.isInterface() ? "interface method '" : "method '"))
              + (Signature.external(owner + "." + method.name, method.descriptor) + "' ")
              + (loaderOf(accessor) + " of the current class, " + accessor.name + ", and ")
              + (loaderOf(holder) + " for the method's defining class, " + holder.name + ",")
              + differOn(name),
          accessor,
          holder);
    }
  }

  /** Binds each method that the class selects to those that a call could name instead. */
  static void forOverriding(VmThread thread, VmClass type) {
    if (type.isInterface() || type.superclass == null) {
      return;
    }
    List<VmMethod> inherited = type.superclass.vtable;
    for (int i = 0; i < inherited.size(); i++) {
      forOverride(thread, type, type.vtable.get(i), inherited.get(i));
    }
    // A pair of methods matters only if one is another loader's, which few are.
    for (VmClass candidate : type.allInterfaces) {
      forForeignMethods(thread, type, candidate);
    }
    for (VmClass c = type.superclass;
        c != null && !type.allInterfaces.isEmpty();
        c = c.superclass) {
      forForeignMethods(thread, type, c);
    }
  }

  private static void forOverride(VmThread thread, VmClass type, VmMethod method, VmMethod old) {
    String name = impose(thread, method.descriptor, method.holder, old.holder);
    if (name != null) {
      throw violation(
          (" for class " + type + ": when selecting overriding method '" + method.externalName())
              + ("' " + loaderOf(method.holder) + " of the selected method's type " + method.holder)
              + (", and " + loaderOf(old.holder) + " for its super type " + old.holder)
              + differOn(name.replace('/', '.')),
          method.holder,
          old.holder);
    }
  }

  private static void forForeignMethods(VmThread thread, VmClass type, VmClass supertype) {
    if (supertype.loader == type.loader) {
      return;
    }
    for (VmMethod foreign : supertype.methods) {
      if (isSelectable(foreign) && !LoaderConstraints.namesIn(foreign.descriptor).isEmpty()) {
        for (VmClass candidate : type.allInterfaces) {
          VmMethod declared = candidate.findDeclaredMethod(foreign.name, foreign.descriptor);
          if (declared != null && isSelectable(declared)) {
            forImplementation(thread, type, declared);
          }
        }
      }
    }
  }

  private static boolean isSelectable(VmMethod method) {
    return method.is(AccessFlags.ACC_PUBLIC) && !method.isStatic() && !method.isConstructor();
  }

  private static void forImplementation(VmThread thread, VmClass type, VmMethod declared) {
    VmMethod selected;
    try {
      selected = Selection.selectForInterface(type, declared);
    } catch (GuestException ignored) {
      // A call will fail, so no value passes.
      return;
    }
    VmClass holder = selected.holder;
    if (holder == type && type.superclass != null && type.superclass.isSubtypeOf(declared.holder)) {
      forOverride(thread, type, selected, declared);
    }
    String name = impose(thread, declared.descriptor, declared.holder, holder);
    if (name != null) {
      throw violation(
          (" in interface itable initialization for class " + type)
              + (": when selecting method '" + declared.externalName() + "' ")
              + (loaderOf(declared.holder) + " for super interface " + declared.holder + ", and ")
              + (loaderOf(holder) + " of the selected method's " + holder.sort() + ", " + holder)
              + differOn(name.replace('/', '.')),
          declared.holder,
          holder);
    }
  }

  private static @Nullable String impose(
      VmThread thread, String descriptor, VmClass one, VmClass other) {
    return thread.vm.methodArea.constraints.impose(thread, descriptor, one.loader, other.loader);
  }

  private static String loaderOf(VmClass type) {
    return "the class loader " + Origins.nameOf(type.loader);
  }

  private static String differOn(String name) {
    return " have different Class objects for the type " + name + " used in the signature";
  }

  private static GuestException violation(String detail, VmClass one, VmClass other) {
    return GuestException.of(
        "LinkageError",
        "loader constraint violation"
            + detail
            + (" (" + Origins.withParent(one) + "; " + Origins.withParent(other) + ")"));
  }
}
