package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.Bytes;
import dev.inlay.runtime.classfile.Opcodes;

/** Divides a code array into instructions, refusing any that is unknown or cut short. */
final class InstructionStarts {
  private final byte[] code;
  private final boolean[] starts;

  InstructionStarts(byte[] code) {
    this.code = code;
    this.starts = new boolean[code.length];
    int bci = 0;
    while (bci < code.length) {
      long length = length(bci);
      if (length <= 0 || length > code.length - bci) {
        throw new VerifyException("Bad instruction at offset " + bci);
      }
      starts[bci] = true;
      bci += (int) length;
    }
  }

  boolean isStart(int bci) {
    return bci >= 0 && bci < starts.length && starts[bci];
  }

  boolean isStartOrEnd(int bci) {
    return bci == starts.length || isStart(bci);
  }

  /** The length that the instruction claims; 0 if it is malformed. */
  private long length(int bci) {
    int opcode = code[bci] & 0xff;
    int table = Opcodes.switchOperands(bci);
    if (opcode == Opcodes.TABLESWITCH) {
      long cases =
          table + 12 > code.length
              ? 0
              : (long) Bytes.s4(code, table + 8) - Bytes.s4(code, table + 4) + 1;
      return cases < 1 ? 0 : table - bci + 12 + 4 * cases;
    }
    if (opcode == Opcodes.LOOKUPSWITCH) {
      long pairs = table + 8 > code.length ? -1 : Bytes.s4(code, table + 4);
      return pairs < 0 ? 0 : table - bci + 8 + 8 * pairs;
    }
    if (opcode == Opcodes.WIDE && (bci + 1 == code.length || !widens(Bytes.u1(code, bci + 1)))) {
      return 0;
    }
    return opcode > Opcodes.JSR_W ? 0 : Opcodes.length(code, bci);
  }

  private static boolean widens(int opcode) {
    return (opcode >= Opcodes.ILOAD && opcode <= Opcodes.ALOAD)
        || (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)
        || opcode == Opcodes.IINC
        || opcode == Opcodes.RET;
  }
}
