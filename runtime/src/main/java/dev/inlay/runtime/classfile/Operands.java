package dev.inlay.runtime.classfile;

/** Decodes the operands of well-formed instructions, hiding the short and wide forms. */
public final class Operands {
  private static final int[] NO_TARGETS = {};

  private Operands() {}

  /** The opcode at {@code bci}, with {@code iload_0} or {@code wide iload} given as ILOAD. */
  public static int generalOpcode(byte[] code, int bci) {
    int opcode = code[bci] & 0xff;
    if (opcode >= Opcodes.ILOAD_0 && opcode <= Opcodes.ALOAD_3) {
      return Opcodes.ILOAD + (opcode - Opcodes.ILOAD_0) / 4;
    }
    if (opcode >= Opcodes.ISTORE_0 && opcode <= Opcodes.ASTORE_3) {
      return Opcodes.ISTORE + (opcode - Opcodes.ISTORE_0) / 4;
    }
    return opcode == Opcodes.WIDE ? Bytes.u1(code, bci + 1) : opcode;
  }

  /** The local variable of a load, a store, {@code iinc} or {@code ret}. */
  public static int localIndex(byte[] code, int bci) {
    int opcode = code[bci] & 0xff;
    if (opcode >= Opcodes.ILOAD_0 && opcode <= Opcodes.ALOAD_3) {
      return (opcode - Opcodes.ILOAD_0) % 4;
    }
    if (opcode >= Opcodes.ISTORE_0 && opcode <= Opcodes.ASTORE_3) {
      return (opcode - Opcodes.ISTORE_0) % 4;
    }
    return opcode == Opcodes.WIDE ? Bytes.u2(code, bci + 2) : Bytes.u1(code, bci + 1);
  }

  /** The constant pool entry of an instruction that names one. */
  public static int poolIndex(byte[] code, int bci) {
    return code[bci] == Opcodes.LDC ? Bytes.u1(code, bci + 1) : Bytes.u2(code, bci + 1);
  }

  /** Where the instruction may jump to; a switch's default comes first. */
  public static int[] branchTargets(byte[] code, int bci) {
    int opcode = code[bci] & 0xff;
    if ((opcode >= Opcodes.IFEQ && opcode <= Opcodes.JSR)
        || opcode == Opcodes.IFNULL
        || opcode == Opcodes.IFNONNULL) {
      return new int[] {bci + Bytes.s2(code, bci + 1)};
    }
    if (opcode == Opcodes.GOTO_W || opcode == Opcodes.JSR_W) {
      return new int[] {bci + Bytes.s4(code, bci + 1)};
    }
    if (opcode != Opcodes.TABLESWITCH && opcode != Opcodes.LOOKUPSWITCH) {
      return NO_TARGETS;
    }
    int table = Opcodes.switchOperands(bci);
    int stride = opcode == Opcodes.TABLESWITCH ? 4 : 8;
    int end = bci + Opcodes.length(code, bci);
    int[] targets = new int[1 + (end - table - 12 + stride - 4) / stride];
    targets[0] = bci + Bytes.s4(code, table);
    for (int i = 1; i < targets.length; i++) {
      targets[i] = bci + Bytes.s4(code, table + 12 + (i - 1) * stride);
    }
    return targets;
  }

  /** Whether control may pass straight from this general opcode to the next instruction. */
  public static boolean fallsThrough(int opcode) {
    return !((opcode >= Opcodes.GOTO && opcode <= Opcodes.RETURN)
        || opcode == Opcodes.ATHROW
        || opcode == Opcodes.GOTO_W
        || opcode == Opcodes.JSR_W);
  }
}
