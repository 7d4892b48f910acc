package dev.inlay.interpreter.bytecode;

import static dev.inlay.runtime.classfile.Opcodes.*;

import dev.inlay.runtime.classfile.Opcodes;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The meaning of every arithmetic opcode, on values as slots hold them. The interpreter calls it
 * for the rarer opcodes and the compiler to fold constants.
 */
public final class Arithmetic {
  private Arithmetic() {}

  /** Applies an opcode. A unary one ignores {@code y}, and an integer divisor must not be 0. */
  public static long apply(int opcode, long x, long y) {
    return switch (opcode) {
      case IADD -> (int) (x + y);
      case LADD -> x + y;
      case FADD -> bits(asFloat(x) + asFloat(y));
      case DADD -> bits(asDouble(x) + asDouble(y));
      case ISUB -> (int) (x - y);
      case LSUB -> x - y;
      case FSUB -> bits(asFloat(x) - asFloat(y));
      case DSUB -> bits(asDouble(x) - asDouble(y));
      case IMUL -> (int) (x * y);
      case LMUL -> x * y;
      case FMUL -> bits(asFloat(x) * asFloat(y));
      case DMUL -> bits(asDouble(x) * asDouble(y));
      case IDIV -> (int) x / (int) y;
      case LDIV -> x / y;
      case FDIV -> bits(asFloat(x) / asFloat(y));
      case DDIV -> bits(asDouble(x) / asDouble(y));
      case IREM -> (int) x % (int) y;
      case LREM -> x % y;
      case FREM -> bits(asFloat(x) % asFloat(y));
      case DREM -> bits(asDouble(x) % asDouble(y));
      case INEG -> (int) -x;
      case LNEG -> -x;
      case FNEG -> bits(-asFloat(x));
      case DNEG -> bits(-asDouble(x));
      case ISHL -> (int) x << (int) y;
      case LSHL -> x << y;
      case ISHR -> (int) x >> (int) y;
      case LSHR -> x >> y;
      case IUSHR -> (int) x >>> (int) y;
      case LUSHR -> x >>> y;
      case IAND, LAND -> x & y;
      case IOR, LOR -> x | y;
      case IXOR, LXOR -> x ^ y;
      case I2L -> x;
      case I2F, L2F -> bits((float) x);
      case I2D, L2D -> bits((double) x);
      case L2I -> (int) x;
      case F2I -> (int) asFloat(x);
      case F2L -> (long) asFloat(x);
      case F2D -> bits((double) asFloat(x));
      case D2I -> (int) asDouble(x);
      case D2L -> (long) asDouble(x);
      case D2F -> bits((float) asDouble(x));
      case I2B -> (byte) x;
      case I2C -> (char) x;
      case I2S -> (short) x;
      case LCMP -> Long.compare(x, y);
      case FCMPL, FCMPG -> compare(asFloat(x), asFloat(y), opcode == FCMPL ? -1 : 1);
      case DCMPL, DCMPG -> compare(asDouble(x), asDouble(y), opcode == DCMPL ? -1 : 1);
      default -> throw new IllegalArgumentException(Opcodes.name(opcode));
    };
  }

  @ForceInline
  public static int compare(double x, double y, int unordered) {
    return x < y ? -1 : x > y ? 1 : x == y ? 0 : unordered;
  }

  private static float asFloat(long bits) {
    return Float.intBitsToFloat((int) bits);
  }

  private static double asDouble(long bits) {
    return Double.longBitsToDouble(bits);
  }

  private static long bits(float value) {
    return Float.floatToRawIntBits(value);
  }

  private static long bits(double value) {
    return Double.doubleToRawLongBits(value);
  }
}
