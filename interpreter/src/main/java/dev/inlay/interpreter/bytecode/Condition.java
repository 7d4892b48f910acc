package dev.inlay.interpreter.bytecode;

import dev.inlay.runtime.classfile.Opcodes;
import java.util.List;

/** The tests of the conditional branches, in the order of their opcodes. */
public enum Condition {
  EQ,
  NE,
  LT,
  GE,
  GT,
  LE;

  private static final List<Condition> ALL = List.of(values());

  public static Condition of(int branchOpcode) {
    return ALL.get(
        branchOpcode >= Opcodes.IFNULL
            ? branchOpcode - Opcodes.IFNULL
            : (branchOpcode - Opcodes.IFEQ) % ALL.size());
  }

  public Condition negated() {
    return ALL.get(ordinal() ^ 1);
  }

  /** The same test with its operands exchanged. */
  public Condition swapped() {
    return switch (this) {
      case LT -> GT;
      case GE -> LE;
      case GT -> LT;
      case LE -> GE;
      default -> this;
    };
  }

  public boolean holds(long left, long right) {
    return switch (this) {
      case EQ -> left == right;
      case NE -> left != right;
      case LT -> left < right;
      case GE -> left >= right;
      case GT -> left > right;
      case LE -> left <= right;
    };
  }
}
