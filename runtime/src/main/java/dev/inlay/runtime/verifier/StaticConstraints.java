package dev.inlay.runtime.verifier;

import static dev.inlay.runtime.classfile.Opcodes.ALOAD;
import static dev.inlay.runtime.classfile.Opcodes.ANEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.ASTORE;
import static dev.inlay.runtime.classfile.Opcodes.CHECKCAST;
import static dev.inlay.runtime.classfile.Opcodes.DLOAD;
import static dev.inlay.runtime.classfile.Opcodes.DSTORE;
import static dev.inlay.runtime.classfile.Opcodes.FLOAD;
import static dev.inlay.runtime.classfile.Opcodes.FSTORE;
import static dev.inlay.runtime.classfile.Opcodes.GETFIELD;
import static dev.inlay.runtime.classfile.Opcodes.GETSTATIC;
import static dev.inlay.runtime.classfile.Opcodes.IINC;
import static dev.inlay.runtime.classfile.Opcodes.ILOAD;
import static dev.inlay.runtime.classfile.Opcodes.INSTANCEOF;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEDYNAMIC;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEINTERFACE;
import static dev.inlay.runtime.classfile.Opcodes.INVOKESPECIAL;
import static dev.inlay.runtime.classfile.Opcodes.INVOKESTATIC;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEVIRTUAL;
import static dev.inlay.runtime.classfile.Opcodes.ISTORE;
import static dev.inlay.runtime.classfile.Opcodes.LDC;
import static dev.inlay.runtime.classfile.Opcodes.LDC2_W;
import static dev.inlay.runtime.classfile.Opcodes.LDC_W;
import static dev.inlay.runtime.classfile.Opcodes.LLOAD;
import static dev.inlay.runtime.classfile.Opcodes.LOOKUPSWITCH;
import static dev.inlay.runtime.classfile.Opcodes.LSTORE;
import static dev.inlay.runtime.classfile.Opcodes.MULTIANEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.NEW;
import static dev.inlay.runtime.classfile.Opcodes.NEWARRAY;
import static dev.inlay.runtime.classfile.Opcodes.PUTFIELD;
import static dev.inlay.runtime.classfile.Opcodes.PUTSTATIC;
import static dev.inlay.runtime.classfile.Opcodes.RET;
import static dev.inlay.runtime.classfile.Opcodes.TABLESWITCH;

import dev.inlay.runtime.classfile.Bytes;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.classfile.Operands;
import dev.inlay.runtime.classfile.Versions;

/** The rules for the operands in the code array (JVMS 4.9.1). They bind unreachable code too. */
final class StaticConstraints {
  private static final int MOST_DIMENSIONS = 255;
  private static final int T_BOOLEAN = 4;
  private static final int T_LONG = 11;

  private final ClassContext context;
  private final ConstantPool pool;
  private final byte[] code;
  private final int maxLocals;
  private final int version;
  private final InstructionStarts starts;

  StaticConstraints(ClassContext context, CodeAttribute code, InstructionStarts starts) {
    this.context = context;
    this.pool = context.pool;
    this.code = code.bytecode();
    this.maxLocals = code.maxLocals();
    this.version = context.file.majorVersion();
    this.starts = starts;
  }

  /** Checks the instruction at {@code bci}, given its general opcode. */
  void check(int bci, int opcode) {
    switch (opcode) {
      case ILOAD, FLOAD, ALOAD, ISTORE, FSTORE, ASTORE, IINC, RET -> checkLocal(bci, 1);
      case LLOAD, DLOAD, LSTORE, DSTORE -> checkLocal(bci, 2);
      case LDC, LDC_W, LDC2_W -> checkConstant(Operands.poolIndex(code, bci), opcode == LDC2_W);
      case TABLESWITCH, LOOKUPSWITCH -> checkSwitch(bci, opcode);
      case GETSTATIC, PUTSTATIC -> entry(bci, ConstantPool.FIELDREF);
      case GETFIELD, PUTFIELD -> {
        VerificationType owner = owner(entry(bci, ConstantPool.FIELDREF));
        require(context.infers || !owner.isArray(), "Expecting a field of a class");
      }
      case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC ->
          checkInvocation(bci, opcode);
      case CHECKCAST, INSTANCEOF -> entry(bci, ConstantPool.CLASS);
      case NEW -> require(!classOperand(bci).isArray(), "Illegal new instruction");
      case NEWARRAY ->
          require(code[bci + 1] >= T_BOOLEAN && code[bci + 1] <= T_LONG, "Illegal array type");
      case ANEWARRAY ->
          require(
              classOperand(bci).dimensions() < MOST_DIMENSIONS,
              context.infers
                  ? "Array with too many dimensions"
                  : "Illegal anewarray instruction, array has more than 255 dimensions");
      case MULTIANEWARRAY -> {
        int dimensions = Bytes.u1(code, bci + 3);
        require(
            dimensions > 0 && dimensions <= classOperand(bci).dimensions(),
            "Illegal dimension in multianewarray instruction");
      }
      default -> {}
    }
    for (int target : Operands.branchTargets(code, bci)) {
      require(starts.isStart(target), "Illegal target of jump or branch");
    }
  }

  private void checkLocal(int bci, int slots) {
    require(Operands.localIndex(code, bci) + slots <= maxLocals, "Illegal local variable number");
  }

  private void checkConstant(int index, boolean twoSlots) {
    if (!pool.isLoadable(index)
        || Descriptors.slots(pool.constantType(index).charAt(0)) != (twoSlots ? 2 : 1)
        || (pool.tag(index) == ConstantPool.CLASS && version < Versions.JAVA_5)) {
      throw illegalEntry(index);
    }
  }

  private void checkSwitch(int bci, int opcode) {
    int table = Opcodes.switchOperands(bci);
    for (int i = bci + 1; version < Versions.JAVA_7 && i < table; i++) {
      require(code[i] == 0, "Nonzero padding byte in switch");
    }
    int pairs = opcode == LOOKUPSWITCH ? Bytes.s4(code, table + 4) : 0;
    for (int i = 1; i < pairs; i++) {
      int key = table + 8 + 8 * i;
      require(Bytes.s4(code, key - 8) < Bytes.s4(code, key), "Unsorted lookupswitch");
    }
  }

  private void checkInvocation(int bci, int opcode) {
    boolean viaInterface =
        version >= Versions.JAVA_8
            && pool.tag(Operands.poolIndex(code, bci)) == ConstantPool.INTERFACE_METHODREF;
    int tag =
        switch (opcode) {
          case INVOKEVIRTUAL -> ConstantPool.METHODREF;
          case INVOKEINTERFACE -> ConstantPool.INTERFACE_METHODREF;
          case INVOKEDYNAMIC -> ConstantPool.INVOKE_DYNAMIC;
          default -> viaInterface ? ConstantPool.INTERFACE_METHODREF : ConstantPool.METHODREF;
        };
    int index = entry(bci, tag);
    if (opcode == INVOKEINTERFACE) {
      require(
          Bytes.u1(code, bci + 3) == Descriptors.parameterSlots(pool.memberDescriptor(index)) + 1,
          "Inconsistent args count operand in invokeinterface");
      require(code[bci + 4] == 0, "Fourth operand byte of invokeinterface must be zero");
    } else if (opcode == INVOKEDYNAMIC) {
      require(Bytes.u2(code, bci + 3) == 0, "Last operand bytes of invokedynamic must be zero");
    }
    String name = pool.memberName(index);
    if (name.charAt(0) == '<') {
      require(opcode == INVOKESPECIAL && name.equals("<init>"), "Illegal call to internal method");
    } else if (opcode == INVOKESPECIAL) {
      require(
          maySelectSpecially(owner(index), viaInterface),
          "Bad invokespecial instruction: not the class, a superclass or a direct superinterface");
    }
  }

  private boolean maySelectSpecially(VerificationType owner, boolean viaInterface) {
    Ancestry ancestry = context.ancestry;
    VerificationType current = context.types.current;
    if (context.infers) {
      return owner == current
          || (ancestry.namesSuperclass(owner) && !context.types.isInterface(current));
    }
    return owner == current
        || ancestry.namesDirectSuperclass(owner)
        || ancestry.namesDirectInterface(owner)
        || (context.subtyping.isAssignable(current, owner) && !viaInterface);
  }

  private VerificationType owner(int memberRef) {
    return context.types.ofEntry(pool.classIndex(memberRef));
  }

  private VerificationType classOperand(int bci) {
    return context.types.ofEntry(entry(bci, ConstantPool.CLASS));
  }

  private int entry(int bci, int tag) {
    int index = Operands.poolIndex(code, bci);
    if (pool.tag(index) != tag) {
      throw illegalEntry(index);
    }
    return index;
  }

  private static VerifyException illegalEntry(int index) {
    return new VerifyException("Illegal type at constant pool entry " + index);
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw new VerifyException(problem);
    }
  }
}
