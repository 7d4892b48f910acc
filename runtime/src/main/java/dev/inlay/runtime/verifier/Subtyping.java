package dev.inlay.runtime.verifier;

import java.util.HashSet;
import java.util.Set;

/**
 * Assignability (JVMS 4.10.1.2) and the merging of types (4.10.2.2). A class is loaded only when
 * names do not settle the question, and in HotSpot's order: programs with optional dependencies
 * rely on which classes verification leaves alone.
 */
final class Subtyping {
  private final Types types;
  private final boolean infers;

  Subtyping(Types types, Verifier.Strategy strategy) {
    this.types = types;
    this.infers = strategy == Verifier.Strategy.INFERENCE;
  }

  boolean isAssignable(VerificationType from, VerificationType to) {
    if (from == to || to == VerificationType.TOP) {
      return true;
    }
    if (!from.isInitializedReference()
        || !to.isInitializedReference()
        || to == VerificationType.NULL) {
      return false;
    }
    if (from == VerificationType.NULL || to == types.object) {
      return true;
    }
    if (to.isArray()) {
      return from.isArray()
          && holdsReferences(from)
          && isAssignable(types.componentOf(from), types.componentOf(to));
    }
    if (from.isArray()) {
      return isArrayAssignableToClass(from, to);
    }
    return types.isInterface(to) || (from != types.object && isSubclass(from, to));
  }

  private boolean isArrayAssignableToClass(VerificationType array, VerificationType to) {
    if (infers) {
      // HotSpot's inference takes an array of primitives for a plain object.
      return isArrayInterface(to) || (!holdsReferences(array) && types.isInterface(to));
    }
    return types.isInterface(to) && isArrayInterface(to);
  }

  private static boolean isArrayInterface(VerificationType type) {
    return type.name.equals("java/lang/Cloneable") || type.name.equals("java/io/Serializable");
  }

  boolean holdsReferences(VerificationType array) {
    return types.componentOf(array).isInitializedReference();
  }

  private boolean isSubclass(VerificationType from, VerificationType to) {
    LoadedClass wanted = types.load(to);
    for (LoadedClass c = types.load(from); c != null; c = c.superclass()) {
      if (c.equals(wanted)) {
        return true;
      }
    }
    return false;
  }

  /** A type that both are assignable to: {@code known} itself if that will do. */
  VerificationType merge(VerificationType known, VerificationType incoming) {
    if (isAssignable(incoming, known)) {
      return known;
    }
    if (!known.isInitializedReference() || !incoming.isInitializedReference()) {
      return VerificationType.TOP;
    }
    if (known == VerificationType.NULL || incoming == types.object) {
      return incoming;
    }
    if (known.isArray() && incoming.isArray()) {
      return holdsReferences(known) && holdsReferences(incoming)
          ? types.arrayOf(merge(types.componentOf(known), types.componentOf(incoming)))
          : types.object;
    }
    if (known.isArray() || incoming.isArray()) {
      return isArrayInterface(incoming) ? incoming : types.object;
    }
    return commonSuperclass(known, incoming);
  }

  private VerificationType commonSuperclass(VerificationType known, VerificationType incoming) {
    Set<LoadedClass> ancestors = new HashSet<>();
    for (LoadedClass c = types.load(known); c != null; c = c.superclass()) {
      ancestors.add(c);
    }
    if (ancestors.contains(types.load(incoming))) {
      return incoming;
    }
    for (LoadedClass c = types.load(incoming); c != null; c = c.superclass()) {
      if (ancestors.contains(c)) {
        return types.ofClass(c);
      }
    }
    return types.object;
  }
}
