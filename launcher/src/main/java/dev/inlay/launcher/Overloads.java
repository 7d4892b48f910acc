package dev.inlay.launcher;

import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.reflect.Widening;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Chooses among the methods of one name by the host's arguments, much as JLS 15.12.2 does. */
final class Overloads {
  /** A method, with the types of its parameters. */
  record Choice(VmMethod method, List<VmClass> parameters) {}

  private Overloads() {}

  /** The name may go on with a descriptor, or the start of one. */
  static Choice choose(
      VmThread thread,
      ToGuest values,
      VmClass type,
      String name,
      boolean isStatic,
      @Nullable Object[] arguments) {
    List<Choice> applicable = new ArrayList<>();
    for (VmMethod method : candidates(type, name, isStatic)) {
      if (method.signature().arguments().size() == arguments.length + (isStatic ? 0 : 1)) {
        Choice choice = new Choice(method, parameters(thread, method));
        if (accepts(values, choice, arguments)) {
          applicable.add(choice);
        }
      }
    }
    // Of several with the same parameters, the first overrides or hides the others.
    for (Choice choice : applicable) {
      if (isMostSpecific(choice, applicable)) {
        return choice;
      }
    }
    String call = type + "." + name + describe(arguments);
    throw new Misuse(
        applicable.isEmpty()
            ? "no " + (isStatic ? "static " : "") + "method fits " + call
            : call
                + " is ambiguous; add the descriptor of one of "
                + applicable.stream().map(Choice::method).toList());
  }

  private static List<VmClass> parameters(VmThread thread, VmMethod method) {
    List<VmClass> types = new ArrayList<>();
    for (String descriptor : Descriptors.parameterTypes(method.descriptor)) {
      types.add(method.holder.loader.loadType(thread, descriptor));
    }
    return types;
  }

  private static List<VmMethod> candidates(VmClass type, String wanted, boolean isStatic) {
    int open = wanted.indexOf('(');
    String name = open < 0 ? wanted : wanted.substring(0, open);
    String descriptor = wanted.substring(name.length());
    List<VmClass> owners = new ArrayList<>(List.of(type));
    if (!name.startsWith("<")) {
      for (VmClass owner = type.superclass; owner != null; owner = owner.superclass) {
        owners.add(owner);
      }
      owners.addAll(isStatic ? Set.of() : type.allInterfaces);
    }
    List<VmMethod> found = new ArrayList<>();
    for (VmClass owner : owners) {
      for (VmMethod method : owner.methods) {
        if (method.name.equals(name)
            && method.descriptor.startsWith(descriptor)
            && method.isStatic() == isStatic
            && isOffered(method)) {
          found.add(method);
        }
      }
    }
    return found;
  }

  /** The JDK's other methods trust their callers with raw memory. */
  private static boolean isOffered(VmMethod method) {
    return method.holder.isPrivileged ? method.is(AccessFlags.ACC_PUBLIC) : !method.isPrivate();
  }

  private static boolean accepts(ToGuest values, Choice choice, @Nullable Object[] arguments) {
    for (int i = 0; i < arguments.length; i++) {
      if (!values.fits(arguments[i], choice.parameters.get(i))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isMostSpecific(Choice choice, List<Choice> all) {
    for (Choice other : all) {
      for (int i = 0; i < choice.parameters.size(); i++) {
        if (!isAsSpecific(choice.parameters.get(i), other.parameters.get(i))) {
          return false;
        }
      }
    }
    return true;
  }

  /** The host's box stands for a primitive first, and for an object only failing that. */
  private static boolean isAsSpecific(VmClass one, VmClass other) {
    if (one.isPrimitive()) {
      return !other.isPrimitive() || Widening.allows(one.kind, other.kind);
    }
    return one.isSubtypeOf(other);
  }

  private static String describe(@Nullable Object[] arguments) {
    StringJoiner types = new StringJoiner(", ", "(", ")");
    for (Object argument : arguments) {
      types.add(
          argument == null
              ? "null"
              : argument instanceof GuestObject handle
                  ? handle.className()
                  : argument.getClass().getSimpleName());
    }
    return types.toString();
  }
}
