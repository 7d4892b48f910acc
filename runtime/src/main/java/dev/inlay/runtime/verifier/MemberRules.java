package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.classfile.Operands;

/** The type rules of the instructions that use fields and methods (JVMS 4.10.1.8, 4.10.1.9). */
final class MemberRules {
  private final ClassContext context;
  private final ConstantPool pool;
  private final Types types;
  private final OperandRules operands;
  private final byte[] code;

  MemberRules(ClassContext context, OperandRules operands, byte[] code) {
    this.context = context;
    this.pool = context.pool;
    this.types = context.types;
    this.operands = operands;
    this.code = code;
  }

  void accessField(Frame frame, int bci, int opcode) {
    int field = Operands.poolIndex(code, bci);
    VerificationType type = types.ofDescriptor(pool.memberDescriptor(field));
    boolean writes = opcode == Opcodes.PUTSTATIC || opcode == Opcodes.PUTFIELD;
    if (writes) {
      operands.pop(frame, type);
    }
    if (opcode == Opcodes.PUTFIELD && isEarlyAssignment(frame, field)) {
      frame.popSlot();
    } else if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.GETFIELD) {
      checkProtected(opcode, field, operands.pop(frame, owner(field)));
    }
    if (!writes) {
      frame.push(type);
    }
  }

  /** A constructor may set its class's own fields before it calls another constructor. */
  private boolean isEarlyAssignment(Frame frame, int field) {
    return frame.stack.top == VerificationType.UNINITIALIZED_THIS
        && owner(field) == types.current
        && context.ancestry.declares(field);
  }

  void invoke(Frame frame, int bci, int opcode) {
    int method = Operands.poolIndex(code, bci);
    Types.Signature signature = types.signature(pool.memberDescriptor(method));
    operands.popArguments(frame, signature);
    switch (opcode) {
      case Opcodes.INVOKEVIRTUAL ->
          checkProtected(opcode, method, operands.pop(frame, owner(method)));
      case Opcodes.INVOKEINTERFACE -> operands.pop(frame, owner(method));
      case Opcodes.INVOKESPECIAL -> {
        if (pool.memberName(method).equals("<init>")) {
          initialize(frame, method);
        } else {
          checkSpecialReceiver(operands.pop(frame, types.current), owner(method));
        }
      }
      default -> {}
    }
    if (signature.result != null) {
      frame.push(signature.result);
    }
  }

  /**
   * Any object passes for an interface, so in an interface the receiver's type says nothing yet:
   * that is checked when the call runs. In a class, the owner's name may denote a stranger.
   */
  private void checkSpecialReceiver(VerificationType receiver, VerificationType owner) {
    if (context.infers && !context.subtyping.isAssignable(receiver, owner)) {
      throw OperandRules.badOperand(receiver, owner.name);
    }
  }

  private void initialize(Frame frame, int constructor) {
    VerificationType owner = owner(constructor);
    VerificationType receiver = frame.pop();
    if (receiver == VerificationType.UNINITIALIZED_THIS) {
      if (owner != types.current && !context.ancestry.namesDirectSuperclass(owner)) {
        throw new VerifyException("Bad <init> method call: " + owner + " for this");
      }
      frame.substitute(new Substitution(receiver, types.current));
      frame.thisUninitialized = false;
    } else if (receiver.isUninitialized()) {
      // A stack map may name a later new, whose operand has not been checked yet.
      int created = Operands.poolIndex(code, receiver.bci);
      if (pool.tag(created) != ConstantPool.CLASS || types.ofEntry(created) != owner) {
        throw new VerifyException("Call to wrong <init> method: " + owner + " for " + receiver);
      }
      checkProtected(Opcodes.INVOKESPECIAL, constructor, owner);
      frame.substitute(new Substitution(receiver, owner));
    } else {
      throw OperandRules.badOperand(receiver, "an uninitialized object");
    }
  }

  /** Outside its package, a protected member may be used only on the current class's own kind. */
  private void checkProtected(int opcode, int member, VerificationType receiver) {
    VerificationType owner = owner(member);
    if (receiver == types.current || !context.ancestry.isProtectedElsewhere(owner, member)) {
      return;
    }
    if (receiver.isArray() && owner == types.object && pool.memberName(member).equals("clone")) {
      return;
    }
    boolean inInterface = types.isInterface(types.current);
    if (inInterface && context.infers) {
      return;
    }
    if ((inInterface && receiver == types.object)
        || !context.subtyping.isAssignable(receiver, types.current)) {
      throw new VerifyException(
          "Bad access to protected data in "
              + Opcodes.name(opcode)
              + ": "
              + pool.memberName(member)
              + " of "
              + receiver);
    }
  }

  private VerificationType owner(int member) {
    return types.ofEntry(pool.classIndex(member));
  }
}
