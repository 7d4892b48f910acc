package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.methodarea.Selection;
import dev.inlay.runtime.methodarea.Signature;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.ReleaseErrors;
import dev.inlay.runtime.thread.VmThread;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Resolution of symbolic references (JVMS 5.4.3). A null {@code accessor} skips the access checks.
 */
public final class Resolution {
  private Resolution() {}

  public static VmClass resolveClass(VmThread thread, VmClass accessor, String name) {
    VmClass type = accessor.loader.load(thread, name);
    PackageAccess.check(thread, accessor, accessor.loader, type);
    Access.checkClass(thread, accessor, type);
    return type;
  }

  public static VmField resolveField(
      VmThread thread, @Nullable VmClass accessor, VmClass owner, String name, String descriptor) {
    VmField field = lookUpField(owner, name, descriptor);
    if (field == null) {
      throw ReleaseErrors.noSuchField(owner, name, descriptor);
    }
    if (accessor != null) {
      Access.checkField(thread, accessor, owner, field);
      Constraints.forField(thread, accessor, field);
    }
    return field;
  }

  public static VmMethod resolveMethod(
      VmThread thread,
      @Nullable VmClass accessor,
      VmClass owner,
      boolean onInterface,
      String name,
      String descriptor) {
    checkSort(owner, onInterface);
    VmMethod method = lookUpMethod(owner, name, descriptor);
    if (method == null) {
      throw GuestException.of(
          "NoSuchMethodError", "'" + Signature.external(owner + "." + name, descriptor) + "'");
    }
    if (method.isConstructor() && method.holder != owner) {
      throw GuestException.of(
          "NoSuchMethodError",
          owner + ": method '" + Signature.external(name, descriptor) + "' not found");
    }
    if (accessor != null) {
      Access.checkMethod(thread, accessor, owner, method);
      Constraints.forMethod(thread, accessor, owner, method);
    }
    return method;
  }

  /** Checks that a method reference's tag suits the class or interface that it names. */
  private static void checkSort(VmClass owner, boolean onInterface) {
    if (owner.isInterface() != onInterface) {
      throw GuestException.of(
          "IncompatibleClassChangeError",
          onInterface
              ? "Found class " + owner + ", but interface was expected"
              : "Found interface " + owner + ", but class was expected");
    }
  }

  /** Field lookup (JVMS 5.4.3.2). An interface that is inherited by many paths is searched once. */
  private static @Nullable VmField lookUpField(VmClass owner, String name, String descriptor) {
    VmField field = null;
    for (VmClass type = owner; field == null && type != null; type = type.superclass) {
      field = declaredField(type, name, descriptor);
      for (int i = 0; field == null && i < type.interfaces.size(); i++) {
        VmClass direct = type.interfaces.get(i);
        field = declaredField(direct, name, descriptor);
        for (Iterator<VmClass> rest = direct.allInterfaces.iterator();
            field == null && rest.hasNext(); ) {
          field = declaredField(rest.next(), name, descriptor);
        }
      }
    }
    return field;
  }

  private static @Nullable VmField declaredField(VmClass type, String name, String descriptor) {
    for (VmField field : type.fields) {
      if (field.name.equals(name) && field.descriptor.equals(descriptor) && field.info != null) {
        return field;
      }
    }
    return null;
  }

  private static @Nullable VmMethod lookUpMethod(VmClass owner, String name, String descriptor) {
    VmMethod polymorphic = PolymorphicMethods.find(owner, name);
    if (polymorphic != null) {
      return polymorphic;
    }
    for (VmClass type = owner; type != null; type = type.superclass) {
      VmMethod method = type.findDeclaredMethod(name, descriptor);
      // An interface has only the public instance methods of Object.
      if (method != null
          && (type == owner
              || !owner.isInterface()
              || (method.is(AccessFlags.ACC_PUBLIC) && !method.isStatic()))) {
        return method;
      }
    }
    VmMethod found = null;
    for (VmMethod method : Selection.maximallySpecific(owner, name, descriptor)) {
      // Among conflicting defaults any will do. One from the owner's loader adds no constraint.
      if (found == null
          || (!method.isAbstract()
              && (found.isAbstract() || found.holder.loader != owner.loader))) {
        found = method;
      }
    }
    return found;
  }
}
