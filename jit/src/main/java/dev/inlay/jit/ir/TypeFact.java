package dev.inlay.jit.ir;

import dev.inlay.runtime.methodarea.VmClass;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a reference.
 *
 * @param type a supertype of the object's class
 * @param exact whether it is the class itself
 * @param nonNull whether there is an object at all
 */
public record TypeFact(@Nullable VmClass type, boolean exact, boolean nonNull) {
  public static final TypeFact UNKNOWN = new TypeFact(null, false, false);
  public static final TypeFact NON_NULL = new TypeFact(null, false, true);

  public static TypeFact exactly(VmClass type) {
    return new TypeFact(type, true, true);
  }

  public static TypeFact subtypeOf(VmClass type, boolean nonNull) {
    return new TypeFact(type, isLeaf(type), nonNull);
  }

  /** Whether a type can have no subtypes. */
  public static boolean isLeaf(VmClass type) {
    return type.isArray() ? isLeaf(type.component()) : type.isFinal();
  }

  public @Nullable VmClass exactType() {
    return exact ? type : null;
  }

  /** What holds if both facts do. */
  public TypeFact and(TypeFact other) {
    boolean better =
        other.type != null
            && !exact
            && (type == null || other.exact || !type.isSubtypeOf(other.type));
    TypeFact best = better ? other : this;
    return new TypeFact(best.type, best.exact, nonNull || other.nonNull);
  }

  /** What holds if either fact does. */
  public TypeFact or(TypeFact other) {
    VmClass common = other.type == null ? null : type;
    while (common != null && other.type != null && !other.type.isSubtypeOf(common)) {
      common = common.superclass;
    }
    return new TypeFact(
        common, exact && other.exact && type == other.type, nonNull && other.nonNull);
  }
}
