package dev.inlay.runtime.verifier;

import java.util.ArrayList;
import java.util.List;

/** The types on the operand stack, slot by slot, as an immutable list that frames share. */
final class OperandStack {
  static final OperandStack EMPTY = new OperandStack();

  final VerificationType top;
  final OperandStack below;
  final int depth;
  private final boolean holdsUninitialized;

  private OperandStack() {
    this.top = VerificationType.TOP;
    this.below = this;
    this.depth = 0;
    this.holdsUninitialized = false;
  }

  private OperandStack(VerificationType top, OperandStack below) {
    this.top = top;
    this.below = below;
    this.depth = below.depth + 1;
    this.holdsUninitialized = below.holdsUninitialized || top.isUninitialized();
  }

  OperandStack pushSlot(VerificationType type) {
    return new OperandStack(type, this);
  }

  /** Pushes a value, in one slot or two. */
  OperandStack push(VerificationType type) {
    OperandStack result = pushSlot(type);
    return type.fillsTwoSlots() ? result.pushSlot(VerificationType.SECOND_HALF) : result;
  }

  /** Pushes slots that are listed from the top down. */
  OperandStack pushSlots(List<VerificationType> topFirst) {
    OperandStack result = this;
    for (int i = topFirst.size() - 1; i >= 0; i--) {
      result = result.pushSlot(topFirst.get(i));
    }
    return result;
  }

  /** This stack with the uninitialized types replaced; this, if none changes. */
  OperandStack substitute(Substitution substitution) {
    List<VerificationType> upper = new ArrayList<>();
    OperandStack unchanged = this;
    for (OperandStack rest = this; rest.holdsUninitialized; rest = rest.below) {
      VerificationType type = substitution.apply(rest.top);
      upper.add(type);
      if (type != rest.top) {
        unchanged = rest.below;
      }
    }
    return unchanged.pushSlots(upper.subList(0, depth - unchanged.depth));
  }
}
