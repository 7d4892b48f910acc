package dev.inlay.interpreter.bytecode;

import static dev.inlay.runtime.classfile.Opcodes.*;

import dev.inlay.runtime.methodarea.Kind;

/** What the order of the opcodes (JVMS 7) says about the types that they work on. */
public final class Operations {
  private Operations() {}

  /** The kind at an offset in a family ordered i, l, f, d, a, b, c, s, such as the array loads. */
  public static Kind kindInFamily(int offset) {
    return Kind.of("IJFDLBCS".charAt(offset));
  }

  /** Whether an opcode only computes a value from those on the stack. */
  public static boolean isArithmetic(int opcode) {
    return opcode >= IADD && opcode <= DCMPG && opcode != IINC;
  }

  public static boolean isUnary(int opcode) {
    return (opcode >= INEG && opcode <= DNEG) || (opcode >= I2L && opcode <= I2S);
  }

  public static boolean isIntegerDivision(int opcode) {
    return opcode == IDIV || opcode == IREM || opcode == LDIV || opcode == LREM;
  }

  /** The kind that an arithmetic opcode pushes. */
  public static Kind resultKind(int opcode) {
    if (opcode >= I2L) {
      return Kind.of("JFDIFDIJDIJFIIIIIIII".charAt(opcode - I2L));
    }
    return kindInFamily(opcode < ISHL ? (opcode - IADD) % 4 : (opcode - ISHL) % 2);
  }

  /** The opcode that cuts an int down to a narrower kind; for a boolean it is applied with 1. */
  public static int narrowing(Kind kind) {
    return switch (kind) {
      case BOOLEAN -> IAND;
      case BYTE -> I2B;
      case CHAR -> I2C;
      default -> I2S;
    };
  }

  /** The value of one of the constant opcodes from {@code lconst_0} on, as a slot's bits. */
  public static long constantBits(int opcode) {
    return switch (constantKind(opcode)) {
      case LONG -> opcode - LCONST_0;
      case FLOAT -> Float.floatToRawIntBits((float) (opcode - FCONST_0));
      default -> Double.doubleToRawLongBits(opcode - DCONST_0);
    };
  }

  public static Kind constantKind(int opcode) {
    return opcode < FCONST_0 ? Kind.LONG : opcode < DCONST_0 ? Kind.FLOAT : Kind.DOUBLE;
  }

  /** How many words a {@code dup} opcode copies. */
  public static int duplicatedWords(int opcode) {
    return 1 + (opcode - DUP) / 3;
  }

  /** How many words a {@code dup} opcode puts the copy under, besides those it copies. */
  public static int skippedWords(int opcode) {
    return (opcode - DUP) % 3;
  }
}
