package dev.inlay.runtime.verifier;

import static dev.inlay.runtime.classfile.Opcodes.AALOAD;
import static dev.inlay.runtime.classfile.Opcodes.ACONST_NULL;
import static dev.inlay.runtime.classfile.Opcodes.ALOAD;
import static dev.inlay.runtime.classfile.Opcodes.ANEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.ARETURN;
import static dev.inlay.runtime.classfile.Opcodes.ARRAYLENGTH;
import static dev.inlay.runtime.classfile.Opcodes.ASTORE;
import static dev.inlay.runtime.classfile.Opcodes.BALOAD;
import static dev.inlay.runtime.classfile.Opcodes.BASTORE;
import static dev.inlay.runtime.classfile.Opcodes.CHECKCAST;
import static dev.inlay.runtime.classfile.Opcodes.DLOAD;
import static dev.inlay.runtime.classfile.Opcodes.DRETURN;
import static dev.inlay.runtime.classfile.Opcodes.DSTORE;
import static dev.inlay.runtime.classfile.Opcodes.DUP;
import static dev.inlay.runtime.classfile.Opcodes.DUP2;
import static dev.inlay.runtime.classfile.Opcodes.DUP2_X1;
import static dev.inlay.runtime.classfile.Opcodes.DUP2_X2;
import static dev.inlay.runtime.classfile.Opcodes.DUP_X1;
import static dev.inlay.runtime.classfile.Opcodes.DUP_X2;
import static dev.inlay.runtime.classfile.Opcodes.FLOAD;
import static dev.inlay.runtime.classfile.Opcodes.FRETURN;
import static dev.inlay.runtime.classfile.Opcodes.FSTORE;
import static dev.inlay.runtime.classfile.Opcodes.GETFIELD;
import static dev.inlay.runtime.classfile.Opcodes.GETSTATIC;
import static dev.inlay.runtime.classfile.Opcodes.IFNONNULL;
import static dev.inlay.runtime.classfile.Opcodes.IFNULL;
import static dev.inlay.runtime.classfile.Opcodes.IF_ACMPEQ;
import static dev.inlay.runtime.classfile.Opcodes.IF_ACMPNE;
import static dev.inlay.runtime.classfile.Opcodes.IINC;
import static dev.inlay.runtime.classfile.Opcodes.ILOAD;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEDYNAMIC;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEINTERFACE;
import static dev.inlay.runtime.classfile.Opcodes.INVOKESPECIAL;
import static dev.inlay.runtime.classfile.Opcodes.INVOKESTATIC;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEVIRTUAL;
import static dev.inlay.runtime.classfile.Opcodes.IRETURN;
import static dev.inlay.runtime.classfile.Opcodes.ISTORE;
import static dev.inlay.runtime.classfile.Opcodes.JSR;
import static dev.inlay.runtime.classfile.Opcodes.JSR_W;
import static dev.inlay.runtime.classfile.Opcodes.LDC;
import static dev.inlay.runtime.classfile.Opcodes.LDC2_W;
import static dev.inlay.runtime.classfile.Opcodes.LDC_W;
import static dev.inlay.runtime.classfile.Opcodes.LLOAD;
import static dev.inlay.runtime.classfile.Opcodes.LRETURN;
import static dev.inlay.runtime.classfile.Opcodes.LSTORE;
import static dev.inlay.runtime.classfile.Opcodes.MONITORENTER;
import static dev.inlay.runtime.classfile.Opcodes.MONITOREXIT;
import static dev.inlay.runtime.classfile.Opcodes.MULTIANEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.NEW;
import static dev.inlay.runtime.classfile.Opcodes.NEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.POP;
import static dev.inlay.runtime.classfile.Opcodes.POP2;
import static dev.inlay.runtime.classfile.Opcodes.PUTFIELD;
import static dev.inlay.runtime.classfile.Opcodes.PUTSTATIC;
import static dev.inlay.runtime.classfile.Opcodes.RET;
import static dev.inlay.runtime.classfile.Opcodes.RETURN;
import static dev.inlay.runtime.classfile.Opcodes.SWAP;
import static dev.inlay.runtime.verifier.VerificationType.INT;

import dev.inlay.runtime.classfile.Bytes;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.MethodInfo;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.classfile.Operands;
import dev.inlay.runtime.classfile.StackEffects;
import java.util.List;

/**
 * What each instruction demands of a frame and does to it (JVMS 4.10.1.9), apart from where control
 * goes next. The instruction has already met its static constraints.
 */
final class InstructionRules {
  /** The types of the first four opcodes of each typed family, such as iload to dload. */
  private static final List<VerificationType> FAMILY =
      List.of(INT, VerificationType.LONG, VerificationType.FLOAT, VerificationType.DOUBLE);

  /** The array types of {@code newarray}, from {@code atype} 4 on. */
  private static final List<String> PRIMITIVE_ARRAYS =
      List.of("[Z", "[C", "[F", "[D", "[B", "[S", "[I", "[J");

  private final ClassContext context;
  private final Types types;
  private final MethodInfo method;
  private final byte[] code;
  private final int maxStack;
  private final OperandRules operands;
  private final MemberRules members;

  InstructionRules(ClassContext context, MethodInfo method, CodeAttribute code) {
    this.context = context;
    this.types = context.types;
    this.method = method;
    this.code = code.bytecode();
    this.maxStack = code.maxStack();
    this.operands = new OperandRules(context);
    this.members = new MemberRules(context, operands, this.code);
  }

  /** Turns the state before the instruction into the state after it. */
  void apply(Frame frame, int bci, int opcode) {
    String effect = StackEffects.of(opcode);
    if (effect == null) {
      applySpecial(frame, bci, opcode);
    } else {
      Types.Signature signature = types.signature(effect);
      operands.popArguments(frame, signature);
      if (signature.result != null) {
        frame.push(signature.result);
      }
    }
    if (frame.stack.depth > maxStack) {
      throw new VerifyException("Operand stack overflow");
    }
  }

  private void applySpecial(Frame frame, int bci, int opcode) {
    switch (opcode) {
      case ACONST_NULL -> frame.push(VerificationType.NULL);
      case LDC, LDC_W, LDC2_W ->
          frame.push(types.ofDescriptor(context.pool.constantType(Operands.poolIndex(code, bci))));
      case ILOAD, LLOAD, FLOAD, DLOAD -> frame.push(load(frame, bci, FAMILY.get(opcode - ILOAD)));
      case IINC -> load(frame, bci, INT);
      case ALOAD -> aload(frame, Operands.localIndex(code, bci));
      case ISTORE, LSTORE, FSTORE, DSTORE ->
          frame.store(
              Operands.localIndex(code, bci), operands.pop(frame, FAMILY.get(opcode - ISTORE)));
      case ASTORE -> frame.store(Operands.localIndex(code, bci), popStorable(frame));
      case AALOAD -> aaload(frame);
      case BALOAD -> {
        popByteElement(frame);
        frame.push(INT);
      }
      case BASTORE -> {
        operands.pop(frame, INT);
        popByteElement(frame);
      }
      case POP, POP2, DUP, DUP_X1, DUP_X2, DUP2, DUP2_X1, DUP2_X2, SWAP ->
          operands.shuffle(frame, opcode);
      case IFNULL, IFNONNULL -> operands.popReference(frame);
      case MONITORENTER, MONITOREXIT -> popIdentity(frame);
      case IF_ACMPEQ, IF_ACMPNE -> {
        popIdentity(frame);
        popIdentity(frame);
      }
      case IRETURN, LRETURN, FRETURN, DRETURN, ARETURN, RETURN -> checkReturn(frame, opcode);
      case GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD -> members.accessField(frame, bci, opcode);
      case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC ->
          members.invoke(frame, bci, opcode);
      // The earlier object of this site cannot be here: the first visit would not have had it.
      case NEW -> frame.push(types.uninitialized(bci));
      case NEWARRAY -> newArray(frame, 1, types.named(PRIMITIVE_ARRAYS.get(code[bci + 1] - 4)));
      case ANEWARRAY -> newArray(frame, 1, types.arrayOf(classOperand(bci)));
      case MULTIANEWARRAY -> newArray(frame, Bytes.u1(code, bci + 3), classOperand(bci));
      case ARRAYLENGTH -> {
        popArray(frame);
        frame.push(INT);
      }
      case CHECKCAST -> {
        operands.pop(frame, types.object);
        frame.push(classOperand(bci));
      }
      case JSR, JSR_W, RET -> linkSubroutine(frame, bci, opcode);
      default -> throw new IllegalStateException(Opcodes.name(opcode));
    }
  }

  private VerificationType classOperand(int bci) {
    return types.ofEntry(Operands.poolIndex(code, bci));
  }

  private VerificationType load(Frame frame, int bci, VerificationType expected) {
    int slot = Operands.localIndex(code, bci);
    if (frame.load(slot) != expected) {
      throw badLocal(frame, slot, expected.name);
    }
    if (expected.fillsTwoSlots() && frame.load(slot + 1) != VerificationType.SECOND_HALF) {
      throw badLocal(frame, slot + 1, VerificationType.SECOND_HALF.name);
    }
    return expected;
  }

  private static void aload(Frame frame, int slot) {
    VerificationType type = frame.load(slot);
    if (!type.isReference()) {
      throw badLocal(frame, slot, "a reference");
    }
    frame.push(type);
  }

  private static VerifyException badLocal(Frame frame, int slot, String expected) {
    return new VerifyException(
        "Bad local variable type: "
            + (slot + " holds " + frame.locals.get(slot) + " where " + expected + " is needed"));
  }

  private VerificationType popStorable(Frame frame) {
    return frame.stack.top.kind == VerificationType.Kind.RETURN_ADDRESS
        ? frame.popSlot()
        : operands.popReference(frame);
  }

  /** Type checking lets an uninitialized object be compared and locked; inference does not. */
  private void popIdentity(Frame frame) {
    if (context.infers) {
      operands.pop(frame, types.object);
    } else {
      operands.popReference(frame);
    }
  }

  private static VerificationType popArray(Frame frame) {
    VerificationType type = frame.pop();
    if (!type.isArray() && type != VerificationType.NULL) {
      throw OperandRules.badOperand(type, "an array");
    }
    return type;
  }

  private void aaload(Frame frame) {
    operands.pop(frame, INT);
    VerificationType array = operands.pop(frame, types.arrayOf(types.object));
    frame.push(array.isArray() ? types.componentOf(array) : VerificationType.NULL);
  }

  private void popByteElement(Frame frame) {
    operands.pop(frame, INT);
    VerificationType array = popArray(frame);
    if (array.isArray() && !array.name.equals("[B") && !array.name.equals("[Z")) {
      throw OperandRules.badOperand(array, "[B or [Z");
    }
  }

  private void newArray(Frame frame, int dimensions, VerificationType type) {
    for (int i = 0; i < dimensions; i++) {
      operands.pop(frame, INT);
    }
    frame.push(type);
  }

  private void checkReturn(Frame frame, int opcode) {
    VerificationType result = types.signature(method.descriptor()).result;
    boolean matches =
        switch (opcode) {
          case RETURN -> result == null;
          case ARETURN -> result != null && result.isReference();
          default -> result == FAMILY.get(opcode - IRETURN);
        };
    if (!matches && result == null) {
      throw new VerifyException("Method does not expect a return value");
    } else if (!matches) {
      throw new VerifyException("Method expects a return value of type " + result);
    }
    if (result != null) {
      operands.pop(frame, result);
    } else if (frame.thisUninitialized && method.name().equals("<init>")) {
      throw new VerifyException("Constructor must call super() or this() before return");
    }
  }

  private void linkSubroutine(Frame frame, int bci, int opcode) {
    if (!context.infers) {
      throw new VerifyException("Bad instruction: type checking allows no subroutines");
    }
    if (opcode == RET) {
      int slot = Operands.localIndex(code, bci);
      if (frame.load(slot).kind != VerificationType.Kind.RETURN_ADDRESS) {
        throw badLocal(frame, slot, "a return address");
      }
    } else {
      frame.push(types.returnAddress(Operands.branchTargets(code, bci)[0]));
    }
  }
}
