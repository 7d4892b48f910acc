package dev.inlay.interpreter;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import jdk.internal.vm.annotation.ForceInline;

/** Reads and writes the operands of the instruction at pc, which {@link Op} calls A, B and C. */
final class Operands {
  private Operands() {}

  @ForceInline
  static int opcode(@Address long pc) {
    return Memory.getByte(pc);
  }

  /** Each case reads this for itself; the host would hoist any shared use of it to the dispatch. */
  @ForceInline
  static int c(@Address long pc) {
    return Memory.getInt(pc + Op.C);
  }

  @ForceInline
  static long longA(@Address long fp, @Address long pc) {
    return Memory.getLong(fp + Memory.getInt(pc + Op.A));
  }

  @ForceInline
  static long longB(@Address long fp, @Address long pc) {
    return Memory.getLong(fp + Memory.getInt(pc + Op.B));
  }

  @ForceInline
  static long longC(@Address long fp, @Address long pc) {
    return Memory.getLong(fp + Memory.getInt(pc + Op.C));
  }

  @ForceInline
  static long slot(@Address long fp, int offset) {
    return Memory.getLong(fp + offset);
  }

  @ForceInline
  static float floatB(@Address long fp, @Address long pc) {
    return Float.intBitsToFloat((int) longB(fp, pc));
  }

  @ForceInline
  static float floatC(@Address long fp, @Address long pc) {
    return Float.intBitsToFloat((int) longC(fp, pc));
  }

  @ForceInline
  static double doubleB(@Address long fp, @Address long pc) {
    return Memory.getDouble(fp + Memory.getInt(pc + Op.B));
  }

  @ForceInline
  static double doubleC(@Address long fp, @Address long pc) {
    return Memory.getDouble(fp + Memory.getInt(pc + Op.C));
  }

  /** Writes A, and returns the address of the next instruction. */
  @ForceInline
  static @Address long set(@Address long fp, @Address long pc, long value) {
    Memory.putLong(fp + Memory.getInt(pc + Op.A), value);
    return pc + Op.SIZE;
  }

  @ForceInline
  static @Address long setDouble(@Address long fp, @Address long pc, double value) {
    Memory.putDouble(fp + Memory.getInt(pc + Op.A), value);
    return pc + Op.SIZE;
  }

  @ForceInline
  static @Address long setFloat(@Address long fp, @Address long pc, float value) {
    return set(fp, pc, Float.floatToRawIntBits(value));
  }

  /** Writes A for an instruction of the long size. */
  @ForceInline
  static @Address long setLong(@Address long fp, @Address long pc, long value) {
    return set(fp, pc, value) + (Op.LONG_SIZE - Op.SIZE);
  }

  @ForceInline
  static @Address long storeByte(@Address long pc, @Address long to, long value) {
    Memory.putByte(to, (byte) value);
    return pc + Op.SIZE;
  }

  @ForceInline
  static @Address long storeShort(@Address long pc, @Address long to, long value) {
    Memory.putShort(to, (short) value);
    return pc + Op.SIZE;
  }

  @ForceInline
  static @Address long storeInt(@Address long pc, @Address long to, long value) {
    Memory.putInt(to, (int) value);
    return pc + Op.SIZE;
  }

  @ForceInline
  static @Address long storeLong(@Address long pc, @Address long to, long value) {
    Memory.putLong(to, value);
    return pc + Op.SIZE;
  }

  /** The address that linking wrote just before it published the instruction's opcode. */
  @ForceInline
  static @Address long linkedAddress(@Address long pc) {

    return Memory.getLong(pc + Op.EXTRA);
  }

  @ForceInline
  static void count(@Address long counter) {
    Memory.putInt(counter, Memory.getInt(counter) + 1);
  }

  /** Counts down the period in operand a, and returns whether it has run out. */
  @ForceInline
  static boolean countDown(@Address long pc) {
    int left = Memory.getInt(pc + Op.A) - 1;
    Memory.putInt(pc + Op.A, left);
    return left <= 0;
  }
}
