package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.MethodInfo;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.classfile.Operands;
import org.jspecify.annotations.Nullable;

/** Verification by type checking (JVMS 4.10.1): one pass, guided by the stack map frames. */
final class TypeChecker extends MethodVerifier implements Locals.Combiner {
  /** The declared frames, by {@code bci}. */
  private final @Nullable Frame[] declared;

  TypeChecker(ClassContext context, MethodInfo method, CodeAttribute attribute) {
    super(context, method, attribute);
    this.declared = new Frame[code.length];
  }

  @Override
  void verifyCode(InstructionStarts starts) {
    checkExceptionTable(starts);
    int[] scopes = attribute.localVariableScopes();
    for (int boundary : scopes) {
      if (!starts.isStartOrEnd(boundary)) {
        throw VerifyException.malformed("Illegal local variable table range");
      }
    }
    Frame frame = entryFrame();
    byte[] table = attribute.stackMapTable();
    if (table != null && table.length > 0) {
      new StackMapReader(context, attribute, starts, table).read(frame, entrySlots(), declared);
    }
    StaticConstraints constraints = new StaticConstraints(context, attribute, starts);
    boolean reached = true;
    for (int next = 0; next < code.length; next += Opcodes.length(code, next)) {
      bci = next;
      Frame stated = declared[bci];
      if (stated != null) {
        if (reached) {
          flow(frame, bci);
        }
        frame = stated.copy();
      } else if (!reached) {
        throw new VerifyException("Expecting a stack map frame");
      }
      int opcode = Operands.generalOpcode(code, bci);
      constraints.check(bci, opcode);
      step(frame, opcode);
      for (int target : Operands.branchTargets(code, bci)) {
        flow(frame, target);
      }
      reached = Operands.fallsThrough(opcode);
    }
    if (reached) {
      throw fallsOffEnd();
    }
  }

  @Override
  void flow(Frame frame, int target) {
    Frame stated = declared[target];
    if (stated == null) {
      throw new VerifyException("Expecting a stackmap frame at branch target " + target);
    }
    if (frame.stack.depth != stated.stack.depth) {
      throw inconsistent("the stack's depth is not that of the frame at " + target);
    }
    stated.locals.combine(frame.locals, this);
    OperandStack actual = frame.stack;
    for (OperandStack wanted = stated.stack; wanted != actual; wanted = wanted.below) {
      if (!context.subtyping.isAssignable(actual.top, wanted.top)) {
        throw inconsistent("the stack holds " + actual.top + ", not " + wanted.top);
      }
      actual = actual.below;
    }
    if (frame.thisUninitialized && !stated.thisUninitialized) {
      throw inconsistent("this is not yet initialized at " + target);
    }
  }

  @Override
  public VerificationType combine(int slot, VerificationType wanted, VerificationType actual) {
    if (!context.subtyping.isAssignable(actual, wanted)) {
      throw inconsistent("local " + slot + " holds " + actual + ", not " + wanted);
    }
    return wanted;
  }

  private static VerifyException inconsistent(String reason) {
    return new VerifyException("Inconsistent stackmap frames: " + reason);
  }
}
