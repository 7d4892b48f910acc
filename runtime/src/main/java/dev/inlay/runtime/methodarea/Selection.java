package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.Versions;
import dev.inlay.runtime.code.AbstractCall;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Method overriding (JVMS 5.4.5) and selection (JVMS 5.4.6). */
public final class Selection {
  /**
   * A call whose receiver must implement an interface that selection alone would not test for. The
   * verifier lets any object pass for an interface.
   *
   * @param target the resolved method
   * @param isSpecial whether the call is an {@code invokespecial}, which runs exactly that method
   */
  public record ReceiverCheck(VmMethod target, boolean isSpecial) {}

  private Selection() {}

  /**
   * The method that a receiver's class selects. Where selection fails, the result is a method that
   * throws the error when it is called.
   */
  public static VmMethod select(VmClass receiver, VmMethod resolved) {
    if (resolved.vtableIndex != VmMethod.NO_VTABLE_INDEX) {
      return receiver.vtable.get(resolved.vtableIndex);
    }
    if (!resolved.holder.isInterface() || resolved.isStaticallyBound()) {
      return resolved;
    }
    try {
      return selectForInterface(receiver, resolved);
    } catch (GuestException e) {
      boolean isMissing =
          "java/lang/AbstractMethodError".equals(e.className())
              && findInClasses(receiver, resolved) == null;
      return receiver.syntheticMethod(
          "<error>" + e.getMessage(), "()V", new Failure(e, isMissing ? resolved : null));
    }
  }

  /** The maximally-specific superinterface methods (JVMS 5.4.3.3). */
  public static List<VmMethod> maximallySpecific(VmClass type, String name, String descriptor) {
    List<VmMethod> candidates = new ArrayList<>();
    for (VmClass candidate : type.allInterfaces) {
      VmMethod method = candidate.findDeclaredMethod(name, descriptor);
      if (method != null && !method.isPrivate() && !method.isStatic()) {
        candidates.add(method);
      }
    }
    List<VmMethod> result = new ArrayList<>(candidates);
    for (VmMethod method : candidates) {
      for (VmMethod other : candidates) {
        if (other.holder.allInterfaces.contains(method.holder)) {
          result.remove(method);
        }
      }
    }
    return result;
  }

  /** The one default method that a class inherits for a resolved method. */
  public static VmMethod selectDefault(VmClass type, VmMethod resolved) {
    VmMethod found = null;
    for (VmMethod method : maximallySpecific(type, resolved.name, resolved.descriptor)) {
      if (!method.isAbstract() && found != null) {
        throw GuestException.of(
            "IncompatibleClassChangeError",
            "Conflicting default methods: "
                + (found.holder.name + "." + found.name)
                + (" " + method.holder.name + "." + method.name));
      } else if (!method.isAbstract()) {
        found = method;
      }
    }
    if (found == null) {
      throw abstractMethodError(type, resolved, resolved);
    }
    return found;
  }

  public static GuestException abstractMethodError(
      VmClass receiver, VmMethod resolved, VmMethod selected) {
    return GuestException.of(
        "AbstractMethodError",
        "Receiver class "
            + receiver.externalName()
            + " does not define or inherit an implementation of the resolved method '"
            + (resolved.isAbstract() ? "abstract " : "")
            + Signature.external(resolved.name, resolved.descriptor)
            + ("' of " + resolved.holder.sort() + " ")
            + resolved.holder.externalName()
            + "."
            + (selected == resolved
                ? ""
                : " Selected method is 'abstract " + selected.externalName() + "'."));
  }

  /** Interface methods have no entries: calls to them go through the {@link LookupCache}. */
  static List<VmMethod> buildVtable(VmClass type) {
    List<VmMethod> inherited = type.superclass == null ? List.of() : type.superclass.vtable;
    if (type.isInterface() || type.methods.isEmpty()) {
      return inherited;
    }
    List<VmMethod> vtable = new ArrayList<>(inherited);
    for (VmMethod method : type.methods) {
      if (method.isStatic() || method.isPrivate() || method.name.startsWith("<")) {
        continue;
      }
      int hash = method.name.hashCode();
      for (int i = 0; i < inherited.size(); i++) {
        VmMethod old = inherited.get(i);
        if (old.name.hashCode() == hash && overrides(method, old, i)) {
          checkNotFinal(method, old);
          vtable.set(i, method);
          old.overridden = true;
          // An entry that only one package can override is no use to a more widely open method.
          if (isOpen(old) || !isOpen(method)) {
            method.vtableIndex = i;
          }
        }
      }
      if (method.vtableIndex == VmMethod.NO_VTABLE_INDEX) {
        method.vtableIndex = vtable.size();
        vtable.add(method);
      }
    }
    return vtable;
  }

  private static boolean isOpen(VmMethod method) {
    return method.is(AccessFlags.ACC_PUBLIC | AccessFlags.ACC_PROTECTED);
  }

  /** Overriding any method that has held the entry overrides the entry. */
  private static boolean overrides(VmMethod method, VmMethod old, int index) {
    if (!old.name.equals(method.name) || !old.descriptor.equals(method.descriptor)) {
      return false;
    }
    // Before Java 7, only the entry's last method counted.
    VmClass end =
        method.holder.file().majorVersion() < Versions.JAVA_7 ? old.holder.superclass : null;
    for (VmClass c = old.holder;
        c != null && c != end && index < c.vtable.size();
        c = c.superclass) {
      VmMethod earlier = c.vtable.get(index);
      if (isOpen(earlier) || earlier.holder.isInSamePackage(method.holder)) {
        return true;
      }
    }
    return false;
  }

  private static void checkNotFinal(VmMethod method, VmMethod old) {
    if (old.is(AccessFlags.ACC_FINAL)) {
      throw GuestException.of(
          "IncompatibleClassChangeError",
          "class " + method.holder.externalName() + " overrides final method " + old);
    }
  }

  /** The method that a class selects for an interface's; throws the error if there is none. */
  public static VmMethod selectForInterface(VmClass receiver, VmMethod resolved) {
    ReceiverCheck check = resolved.receiverCheck;
    if (!receiver.isSubtypeOf(resolved.holder)) {
      throw check != null && check.isSpecial
          ? GuestException.of(
              "IllegalAccessError",
              "Receiver class "
                  + receiver
                  + " must be the current class or a subtype of interface "
                  + resolved.holder)
          : GuestException.of(
              "IncompatibleClassChangeError",
              "Class "
                  + receiver
                  + " does not implement the requested interface "
                  + resolved.holder);
    }
    if (check != null) {
      return check.isSpecial ? check.target : select(receiver, check.target);
    }
    VmMethod method = findInClasses(receiver, resolved);
    if (method == null) {
      return selectDefault(receiver, resolved);
    } else if (!method.is(AccessFlags.ACC_PUBLIC)) {
      throw GuestException.of(
          "IllegalAccessError",
          "'" + Signature.external(receiver + "." + method.name, method.descriptor) + "'");
    } else if (method.isAbstract()) {
      throw abstractMethodError(receiver, resolved, method);
    }
    return method;
  }

  private static @Nullable VmMethod findInClasses(VmClass receiver, VmMethod resolved) {
    for (VmClass type = receiver; type != null; type = type.superclass) {
      VmMethod method = type.findDeclaredMethod(resolved.name, resolved.descriptor);
      if (method != null && !method.isStatic() && !method.isPrivate()) {
        return method;
      }
    }
    return null;
  }

  private static final class Failure extends Code {
    private final GuestException error;

    /** The interface's method, if the fault is that nothing implements it. */
    private final @Nullable VmMethod missing;

    Failure(GuestException error, @Nullable VmMethod missing) {
      this.error = error;
      this.missing = missing;
    }

    @Override
    public long call(VmThread thread, @Address long fp, long a0, long a1, long a2) {
      thread.sp = fp;
      Throwables.deliver(
          thread,
          missing == null ? error : AbstractCall.error(thread, thread.classOf(a0), missing));
      return 0;
    }
  }
}
