package dev.inlay.runtime.verifier;

import java.util.List;

/** The type state before or after an instruction. Its parts are immutable, so a copy is cheap. */
final class Frame {
  Locals locals;
  OperandStack stack = OperandStack.EMPTY;

  /** Whether a constructor has yet to call another on {@code this}: JVMS's flagThisUninit. */
  boolean thisUninitialized;

  /** The enclosing subroutines, outermost first. Only type inference has any. */
  List<Subroutine> subroutines = List.of();

  Frame(Locals locals) {
    this.locals = locals;
  }

  Frame copy() {
    Frame copy = new Frame(locals);
    copy.stack = stack;
    copy.thisUninitialized = thisUninitialized;
    copy.subroutines = subroutines;
    return copy;
  }

  /** Whether both would hand the same state to an exception handler. */
  boolean throwsAlike(Frame other) {
    return locals == other.locals
        && thisUninitialized == other.thisUninitialized
        && subroutines.equals(other.subroutines);
  }

  /** Sets a variable, in one slot or two, and returns the slot after it. */
  int store(int slot, VerificationType type) {
    // A long that this cuts in two needs no care: a load looks at both halves.
    locals = locals.with(slot, type);
    access(slot);
    if (!type.fillsTwoSlots()) {
      return slot + 1;
    }
    return store(slot + 1, VerificationType.SECOND_HALF);
  }

  VerificationType load(int slot) {
    access(slot);
    return locals.get(slot);
  }

  private void access(int slot) {
    if (!subroutines.isEmpty()) {
      subroutines = Subroutine.access(subroutines, slot);
    }
  }

  void push(VerificationType type) {
    stack = stack.push(type);
  }

  VerificationType popSlot() {
    if (stack.depth == 0) {
      throw new VerifyException("Operand stack underflow");
    }
    VerificationType type = stack.top;
    stack = stack.below;
    return type;
  }

  /** Pops a value, from one slot or two. */
  VerificationType pop() {
    VerificationType type = popSlot();
    return type == VerificationType.SECOND_HALF ? popSlot() : type;
  }

  void substitute(Substitution substitution) {
    Locals before = locals;
    locals = locals.substitute(substitution);
    stack = stack.substitute(substitution);
    if (!subroutines.isEmpty()) {
      // The caller's copy of the old type must not come back at the ret.
      before.combine(
          locals,
          (slot, old, changed) -> {
            access(slot);
            return old;
          });
    }
  }
}
