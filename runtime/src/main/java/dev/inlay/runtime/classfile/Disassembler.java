package dev.inlay.runtime.classfile;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes well-formed instructions for people to read, without packages and descriptors. */
public final class Disassembler {
  private static final int LONGEST_STRING = 24;

  private Disassembler() {}

  /** An instruction with its offset and operands, such as {@code 12: getfield Point.x}. */
  public static String instruction(ConstantPool pool, byte[] code, int bci) {
    int opcode = Bytes.u1(code, bci);
    String name = Opcodes.name(opcode == Opcodes.WIDE ? Bytes.u1(code, bci + 1) : opcode);
    String operands = Opcodes.length(code, bci) == 1 ? "" : " " + operands(pool, code, bci);
    return bci + ": " + name + operands;
  }

  /** A string in quotes, on one line, and cut short if it is long. */
  public static String quote(String text) {
    String shown =
        text.length() > LONGEST_STRING ? text.substring(0, LONGEST_STRING) + "..." : text;
    return '"' + shown.replace("\n", "\\n").replaceAll("[\\p{Cc}\\p{Cs}]", "?") + '"';
  }

  private static String operands(ConstantPool pool, byte[] code, int bci) {
    int[] targets = Operands.branchTargets(code, bci);
    if (targets.length > 0) {
      return Arrays.stream(targets)
          .distinct()
          .mapToObj(Integer::toString)
          .collect(Collectors.joining(", "));
    }
    return switch (Operands.generalOpcode(code, bci)) {
      case Opcodes.BIPUSH -> Byte.toString(code[bci + 1]);
      case Opcodes.SIPUSH -> Integer.toString(Bytes.s2(code, bci + 1));
      case Opcodes.NEWARRAY ->
          "boolean char float double byte short int long".split(" ", -1)[code[bci + 1] - 4];
      case Opcodes.IINC ->
          Operands.localIndex(code, bci)
              + " by "
              + (Bytes.u1(code, bci) == Opcodes.WIDE ? Bytes.s2(code, bci + 4) : code[bci + 2]);
      case Opcodes.ILOAD,
          Opcodes.LLOAD,
          Opcodes.FLOAD,
          Opcodes.DLOAD,
          Opcodes.ALOAD,
          Opcodes.ISTORE,
          Opcodes.LSTORE,
          Opcodes.FSTORE,
          Opcodes.DSTORE,
          Opcodes.ASTORE,
          Opcodes.RET ->
          Integer.toString(Operands.localIndex(code, bci));
      default -> constant(pool, Operands.poolIndex(code, bci));
    };
  }

  private static String constant(ConstantPool pool, int index) {
    return switch (pool.tag(index)) {
      case ConstantPool.INTEGER -> Integer.toString(pool.intBits(index));
      case ConstantPool.FLOAT -> Float.toString(Float.intBitsToFloat(pool.intBits(index)));
      case ConstantPool.LONG -> Long.toString(pool.longBits(index));
      case ConstantPool.DOUBLE -> Double.toString(Double.longBitsToDouble(pool.longBits(index)));
      case ConstantPool.STRING -> quote(pool.string(index));
      case ConstantPool.CLASS -> pool.className(index).replaceFirst("^(\\[+L)?.*/", "$1");
      case ConstantPool.METHOD_TYPE -> pool.methodType(index);
      case ConstantPool.METHOD_HANDLE -> constant(pool, pool.referenceIndex(index));
      case ConstantPool.DYNAMIC, ConstantPool.INVOKE_DYNAMIC -> pool.memberName(index);
      default -> constant(pool, pool.classIndex(index)) + "." + pool.memberName(index);
    };
  }
}
