package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.Opcodes;
import java.util.ArrayList;
import java.util.List;

/** Takes values off a frame's operand stack, checking their types. */
final class OperandRules {
  private final ClassContext context;

  OperandRules(ClassContext context) {
    this.context = context;
  }

  /** Pops a value that is assignable to {@code expected}, and returns its own type. */
  VerificationType pop(Frame frame, VerificationType expected) {
    VerificationType type = frame.pop();
    if (type != expected && !context.subtyping.isAssignable(type, expected)) {
      throw badOperand(type, expected.name);
    }
    return type;
  }

  /** Pops any reference, initialized or not. */
  VerificationType popReference(Frame frame) {
    VerificationType type = frame.pop();
    if (!type.isReference()) {
      throw badOperand(type, "a reference");
    }
    return type;
  }

  void popArguments(Frame frame, Types.Signature signature) {
    for (int i = signature.parameters.length - 1; i >= 0; i--) {
      pop(frame, signature.parameters[i]);
    }
  }

  /** The instructions from {@code pop} to {@code swap}. */
  void shuffle(Frame frame, int opcode) {
    if (opcode == Opcodes.POP || opcode == Opcodes.POP2) {
      popSlots(frame, opcode - Opcodes.POP + 1);
    } else if (opcode == Opcodes.SWAP) {
      List<VerificationType> upper = popSlots(frame, 1);
      List<VerificationType> lower = popSlots(frame, 1);
      frame.stack = frame.stack.pushSlots(upper).pushSlots(lower);
    } else {
      // dup, dup_x1, dup_x2, dup2, dup2_x1 and dup2_x2 are numbered in this order.
      List<VerificationType> copied = popSlots(frame, 1 + (opcode - Opcodes.DUP) / 3);
      List<VerificationType> passed = popSlots(frame, (opcode - Opcodes.DUP) % 3);
      frame.stack = frame.stack.pushSlots(copied).pushSlots(passed).pushSlots(copied);
    }
  }

  /** Pops slots that hold whole values, and lists them from the top down. */
  private List<VerificationType> popSlots(Frame frame, int count) {
    List<VerificationType> slots = new ArrayList<>(count);
    for (int left = count; left > 0; left--) {
      VerificationType type = frame.popSlot();
      if ((left == 1 && type == VerificationType.SECOND_HALF)
          || (type == VerificationType.TOP && !context.infers)) {
        throw badOperand(type, "a whole value");
      }
      slots.add(type);
    }
    return slots;
  }

  static VerifyException badOperand(VerificationType found, String expected) {
    return new VerifyException(
        "Bad type on operand stack: " + found + " where " + expected + " is needed");
  }
}
