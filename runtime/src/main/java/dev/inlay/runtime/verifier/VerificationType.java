package dev.inlay.runtime.verifier;

import org.jspecify.annotations.Nullable;

/**
 * A verification type (JVMS 4.10.1.2). {@link Types} makes one object a name, so types are compared
 * by identity. A long or a double fills two slots, of which the second is {@link #SECOND_HALF}.
 */
final class VerificationType {
  /** What a type can be; boolean, byte, char and short are all {@link #INT}. */
  enum Kind {
    PRIMITIVE,
    NULL,
    CLASS,
    ARRAY,
    UNINITIALIZED,
    RETURN_ADDRESS
  }

  static final VerificationType TOP = new VerificationType(Kind.PRIMITIVE, "top", -1);
  static final VerificationType INT = new VerificationType(Kind.PRIMITIVE, "int", -1);
  static final VerificationType FLOAT = new VerificationType(Kind.PRIMITIVE, "float", -1);
  static final VerificationType LONG = new VerificationType(Kind.PRIMITIVE, "long", -1);
  static final VerificationType DOUBLE = new VerificationType(Kind.PRIMITIVE, "double", -1);
  static final VerificationType SECOND_HALF =
      new VerificationType(Kind.PRIMITIVE, "half of a long or double", -1);
  static final VerificationType NULL = new VerificationType(Kind.NULL, "null", -1);
  static final VerificationType UNINITIALIZED_THIS =
      new VerificationType(Kind.UNINITIALIZED, "uninitializedThis", -1);

  final Kind kind;

  /** The internal name of a class, or the descriptor of an array type. */
  final String name;

  /** The {@code new} that made an uninitialized object, or the subroutine of a return address. */
  final int bci;

  // What Types has found out so far about a class or array type.
  @Nullable LoadedClass loaded;
  @Nullable VerificationType component;
  @Nullable VerificationType array;

  VerificationType(Kind kind, String name, int bci) {
    this.kind = kind;
    this.name = name;
    this.bci = bci;
  }

  boolean fillsTwoSlots() {
    return this == LONG || this == DOUBLE;
  }

  boolean isArray() {
    return kind == Kind.ARRAY;
  }

  boolean isUninitialized() {
    return kind == Kind.UNINITIALIZED;
  }

  /** Whether this is null, an array or an initialized object. */
  boolean isInitializedReference() {
    return kind == Kind.CLASS || kind == Kind.ARRAY || kind == Kind.NULL;
  }

  boolean isReference() {
    return isInitializedReference() || isUninitialized();
  }

  int dimensions() {
    int count = 0;
    while (name.charAt(count) == '[') {
      count++;
    }
    return count;
  }

  @Override
  public String toString() {
    return bci < 0 ? name : name + "(" + bci + ")";
  }
}
