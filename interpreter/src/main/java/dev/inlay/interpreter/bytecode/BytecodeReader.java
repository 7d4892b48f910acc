package dev.inlay.interpreter.bytecode;

import static dev.inlay.runtime.classfile.Opcodes.*;

import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.ExceptionHandler;
import dev.inlay.runtime.classfile.Opcodes;

/** Reads verified bytecode (JVMS 6.5) into normal form. */
final class BytecodeReader {
  private final byte[] bytes;
  private final Bytecode code;

  private BytecodeReader(byte[] bytes) {
    this.bytes = bytes;
    this.code = new Bytecode(bytes.length);
  }

  static Bytecode read(CodeAttribute attribute) {
    byte[] bytes = attribute.bytecode();
    BytecodeReader reader = new BytecodeReader(bytes);
    Bytecode code = reader.code;
    int[] indexAt = new int[bytes.length + 1];
    for (int bci = 0; bci < bytes.length; bci += Opcodes.length(bytes, bci)) {
      indexAt[bci] = reader.readInstruction(bci);
    }
    indexAt[bytes.length] = code.size();
    for (ExceptionHandler entry : attribute.exceptionTable()) {
      code.handlers.add(
          new Bytecode.Handler(
              indexAt[entry.startPc()],
              indexAt[entry.endPc()],
              indexAt[entry.handlerPc()],
              entry.catchType()));
    }
    code.finish(indexAt);
    return code;
  }

  private int readInstruction(int bci) {
    int opcode = u1(bci);
    if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
      return code.add(SIPUSH, opcode - ICONST_0, bci);
    } else if (opcode >= ILOAD_0 && opcode <= ALOAD_3) {
      return code.add(ILOAD + (opcode - ILOAD_0) / 4, (opcode - ILOAD_0) % 4, bci);
    } else if (opcode >= ISTORE_0 && opcode <= ASTORE_3) {
      return code.add(ISTORE + (opcode - ISTORE_0) / 4, (opcode - ISTORE_0) % 4, bci);
    } else if (Bytecode.isBranch(opcode)) {
      return code.add(opcode, bci + (short) u2(bci + 1), bci);
    }
    return switch (opcode) {
      case BIPUSH -> code.add(SIPUSH, bytes[bci + 1], bci);
      case SIPUSH -> code.add(SIPUSH, (short) u2(bci + 1), bci);
      case LDC_W, LDC2_W -> code.add(LDC, u2(bci + 1), bci);
      case IINC -> code.add(IINC, bytes[bci + 2] << 16 | u1(bci + 1), bci);
      case MULTIANEWARRAY -> code.add(opcode, u1(bci + 3) << 16 | u2(bci + 1), bci);
      case GOTO_W -> code.add(GOTO, bci + s4(bci + 1), bci);
      case JSR_W -> code.add(JSR, bci + s4(bci + 1), bci);
      case TABLESWITCH, LOOKUPSWITCH -> code.add(LOOKUPSWITCH, readSwitch(bci), bci);
      case WIDE ->
          code.add(u1(bci + 1), (u1(bci + 1) == IINC ? u2(bci + 4) << 16 : 0) | u2(bci + 2), bci);
      default -> {
        int length = Opcodes.length(bytes, bci);
        yield code.add(opcode, length == 1 ? 0 : length == 2 ? u1(bci + 1) : u2(bci + 1), bci);
      }
    };
  }

  private int readSwitch(int bci) {
    int at = (bci + 4) & ~3;
    boolean table = u1(bci) == TABLESWITCH;
    int count = table ? s4(at + 8) - s4(at + 4) + 1 : s4(at + 4);
    int[] keys = new int[count];
    int[] targets = new int[count + 1];
    for (int i = 0; i < count; i++) {
      keys[i] = table ? s4(at + 4) + i : s4(at + 8 + 8 * i);
      targets[i] = bci + s4(at + 12 + (table ? 4 : 8) * i);
    }
    targets[count] = bci + s4(at);
    code.switches.add(new Bytecode.Switch(keys, targets));
    return code.switches.size() - 1;
  }

  private int u1(int at) {
    return bytes[at] & 0xff;
  }

  private int u2(int at) {
    return u1(at) << 8 | u1(at + 1);
  }

  private int s4(int at) {
    return u2(at) << 16 | u2(at + 2);
  }
}
