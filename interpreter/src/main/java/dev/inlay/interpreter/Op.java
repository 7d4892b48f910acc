package dev.inlay.interpreter;

import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.methodarea.Kind;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The interpreter's own instruction set. It is a register machine: an operand names a slot of the
 * frame, so the loads and stores of locals fold into the instructions around them.
 *
 * <pre>
 *   byte 0      1            4        8        12       16
 *        | op | index      | c      | a      | b      | more, for some ...
 * </pre>
 *
 * <p>{@code index} is the bytecode instruction that this one came from. Below, {@code A}, {@code B}
 * and {@code C} are the slots at those byte offsets from fp. The first eight bytes are one word, so
 * linking replaces an opcode and its {@code c} atomically. An int in a slot is sign-extended, which
 * lets one instruction compare ints, longs and references.
 */
final class Op {
  static final int SIZE = 16;
  static final int C = 4;
  static final int A = 8;
  static final int B = 12;

  /** The size of an instruction that has a constant, an address or two counters after it. */
  static final int LONG_SIZE = 24;

  static final int EXTRA = 16;

  // A branch counts both of its outcomes.
  static final int TAKEN = 16;
  static final int NOT_TAKEN = 20;

  // A type test notes the one class that it has met, or MIXED after another or after null.
  static final int TESTED = 16;
  static final int MIXED = -1;

  // A switch has b cases and then the default, each as key, jump and count.
  static final int CASES = 16;
  static final int CASE_SIZE = 12;
  static final int CASE_JUMP = 4;
  static final int CASE_COUNT = 8;

  // A call has the caller's frame size in a, a profile, and b argument slots. RESULT follows it.
  static final int CALL_COUNT = 16;
  static final int RECEIVERS = 20;
  static final int RECEIVER_SIZE = 8;
  static final int RECEIVER_COUNT = 4;
  static final int RECEIVER_ROWS = 2;
  static final int OTHER_RECEIVERS = RECEIVERS + RECEIVER_ROWS * RECEIVER_SIZE;
  static final int ARGUMENTS = OTHER_RECEIVERS + 4;

  /** The index of the instructions that come before a method's first bytecode. */
  static final int PROLOGUE = 0xffffff;

  static final int MOVE = 0; // A = B
  static final int CONSTANT = 1; // A = the long that follows
  static final int IADD = 2; // A = B + C
  static final int ISUB = 3; // A = B - C
  static final int IMUL = 4; // A = B * C
  static final int IDIV = 5; // A = B / C
  static final int IREM = 6; // A = B % C
  static final int ISHL = 7; // A = B << C
  static final int ISHR = 8; // A = B >> C
  static final int IUSHR = 9; // A = B >>> C
  static final int LADD = 10; // A = B + C
  static final int LSUB = 11; // A = B - C
  static final int LMUL = 12; // A = B * C
  static final int LSHL = 13; // A = B << C
  static final int LSHR = 14; // A = B >> C
  static final int LUSHR = 15; // A = B >>> C
  static final int AND = 16; // A = B & C
  static final int OR = 17; // A = B | C
  static final int XOR = 18; // A = B ^ C
  static final int IADD_CONSTANT = 19; // A = B + c
  static final int IMUL_CONSTANT = 20; // A = B * c
  static final int AND_CONSTANT = 21; // A = B & c
  static final int ISHL_CONSTANT = 22; // A = B << c
  static final int ISHR_CONSTANT = 23; // A = B >> c
  static final int IUSHR_CONSTANT = 24; // A = B >>> c
  static final int LSHL_CONSTANT = 25; // A = B << c
  static final int LUSHR_CONSTANT = 26; // A = B >>> c
  static final int L2I = 27; // A = (int) B
  static final int I2B = 28; // A = (byte) B
  static final int I2C = 29; // A = (char) B
  static final int I2S = 30; // A = (short) B
  static final int DADD = 31; // A = B + C
  static final int DSUB = 32; // A = B - C
  static final int DMUL = 33; // A = B * C
  static final int DDIV = 34; // A = B / C
  static final int FADD = 35; // A = B + C
  static final int FSUB = 36; // A = B - C
  static final int FMUL = 37; // A = B * C
  static final int L2D = 38; // A = (double) B
  static final int D2I = 39; // A = (int) B
  static final int DCMPL = 40; // A = the sign of B - C, or -1
  static final int DCMPG = 41; // A = the sign of B - C, or 1
  static final int LDIV = 42; // A = B / C
  static final int LREM = 43; // A = B % C
  static final int ARITHMETIC = 44; // A = B and C under the bytecode opcode that follows
  static final int IF_EQ = 45; // if A == B, pc += c
  static final int IF_NE = 46; // if A != B, pc += c
  static final int IF_LT = 47; // if A < B, pc += c
  static final int IF_GE = 48; // if A >= B, pc += c
  static final int IF_GT = 49; // if A > B, pc += c
  static final int IF_LE = 50; // if A <= B, pc += c
  static final int IF_EQ_CONSTANT = 51; // if A == b, pc += c
  static final int IF_NE_CONSTANT = 52; // if A != b, pc += c
  static final int IF_LT_CONSTANT = 53; // if A < b, pc += c
  static final int IF_GE_CONSTANT = 54; // if A >= b, pc += c
  static final int IF_GT_CONSTANT = 55; // if A > b, pc += c
  static final int IF_LE_CONSTANT = 56; // if A <= b, pc += c
  static final int GOTO = 57; // pc += c
  static final int BACK_EDGE = 58; // pc += c; poll when a has counted down
  static final int TABLESWITCH = 59; // jump by A, among consecutive keys
  static final int LOOKUPSWITCH = 60; // jump by A, among sorted keys
  static final int ALOAD_BYTE = 61; // A = B[C]
  static final int ALOAD_CHAR = 62; // A = B[C]
  static final int ALOAD_SHORT = 63; // A = B[C]
  static final int ALOAD_INT = 64; // A = B[C]
  static final int ALOAD_LONG = 65; // A = B[C]
  static final int ASTORE_BYTE = 66; // B[C] = A
  static final int ASTORE_SHORT = 67; // B[C] = A
  static final int ASTORE_INT = 68; // B[C] = A
  static final int ASTORE_LONG = 69; // B[C] = A
  static final int ASTORE_REFERENCE = 70; // B[C] = A, with the store check and the barrier
  static final int MONITORENTER = 71; // lock B
  static final int MONITOREXIT = 72; // unlock B
  static final int THROW = 73; // throw B
  static final int ENTER = 74; // count down a, check room for b bytes, poll; c is the frame map
  static final int RETURN = 75; // return B, or unwind
  static final int RESULT =
      76; // A = the result of a call that took b operands; c is the frame size
  static final int RESUME = 77; // go on in the frame that deoptimisation left
  static final int COUNT = 78; // take c instructions from the thread's allowance
  static final int LINK = 79; // resolve, then become one of those below
  static final int LINK_APPENDIX = 80; // link the call that follows, then load its appendix
  static final int GETFIELD_BYTE = 81; // A = B.c
  static final int GETFIELD_CHAR = 82; // A = B.c
  static final int GETFIELD_SHORT = 83; // A = B.c
  static final int GETFIELD_INT = 84; // A = B.c
  static final int GETFIELD_LONG = 85; // A = B.c
  static final int PUTFIELD_BYTE = 86; // B.c = A
  static final int PUTFIELD_SHORT = 87; // B.c = A
  static final int PUTFIELD_INT = 88; // B.c = A
  static final int PUTFIELD_LONG = 89; // B.c = A
  static final int PUTFIELD_BOOLEAN = 90; // B.c = A & 1
  static final int PUTFIELD_REFERENCE = 91; // B.c = A, with the barrier
  static final int GETSTATIC_INT = 92; // A = the int at the address that follows
  static final int GETSTATIC_LONG = 93; // A = the word at the address that follows
  static final int GET_ANY = 94; // A = the field that FieldAccess c describes
  static final int PUT_ANY = 95; // the field that FieldAccess c describes = A
  static final int NEW = 96; // A = an instance of class c
  static final int NEWARRAY = 97; // A = an array of class c and length B
  static final int CHECKCAST = 98; // throw unless B is null or of class c
  static final int INSTANCEOF = 99; // A = whether B is of class c
  static final int INVOKE_STATIC = 100; // call method c
  static final int INVOKE_DIRECT = 101; // call method c, on a receiver
  static final int INVOKE_VIRTUAL = 102; // call the vtable entry at offset c
  static final int INVOKE_INTERFACE = 103; // call what implements method c

  // Only for the tools that watch a program.
  static final int POLL = 120; // stop if a safepoint is pending
  static final int STEP = 121; // show the frame and the bytecode that comes next

  private Op() {}

  @ForceInline
  static int opcode(long word) {
    return (int) word & 0xff;
  }

  static int index(long word) {
    return (int) word >>> 8;
  }

  @ForceInline
  static int operandC(long word) {
    return (int) (word >> 32);
  }

  static long word(int opcode, int index, int c) {
    return (long) c << 32 | (long) index << 8 | opcode;
  }

  /** Whether an instruction names a symbol, resolved or not. */
  static boolean isLinkable(int op) {
    return op >= LINK;
  }

  /** The member for a kind of a family of loads that starts with bytes. */
  static int access(int family, Kind kind) {
    return family + (kind == Kind.CHAR ? 1 : kind.shift == 0 ? 0 : kind.shift + 1);
  }

  /** The instruction for an arithmetic bytecode. */
  static int arithmetic(int opcode) {
    return switch (opcode) {
      case Opcodes.IADD -> IADD;
      case Opcodes.ISUB -> ISUB;
      case Opcodes.IMUL -> IMUL;
      case Opcodes.IDIV -> IDIV;
      case Opcodes.IREM -> IREM;
      case Opcodes.ISHL -> ISHL;
      case Opcodes.ISHR -> ISHR;
      case Opcodes.IUSHR -> IUSHR;
      case Opcodes.LADD -> LADD;
      case Opcodes.LSUB -> LSUB;
      case Opcodes.LMUL -> LMUL;
      case Opcodes.LSHL -> LSHL;
      case Opcodes.LSHR -> LSHR;
      case Opcodes.LUSHR -> LUSHR;
      case Opcodes.L2I -> L2I;
      case Opcodes.I2B -> I2B;
      case Opcodes.I2C -> I2C;
      case Opcodes.I2S -> I2S;
      case Opcodes.DADD -> DADD;
      case Opcodes.DSUB -> DSUB;
      case Opcodes.DMUL -> DMUL;
      case Opcodes.DDIV -> DDIV;
      case Opcodes.FADD -> FADD;
      case Opcodes.FSUB -> FSUB;
      case Opcodes.FMUL -> FMUL;
      case Opcodes.L2D, Opcodes.I2D -> L2D;
      case Opcodes.D2I -> D2I;
      case Opcodes.DCMPL -> DCMPL;
      case Opcodes.DCMPG -> DCMPG;
      case Opcodes.LDIV -> LDIV;
      case Opcodes.LREM -> LREM;
      case Opcodes.IAND, Opcodes.LAND -> AND;
      case Opcodes.IOR, Opcodes.LOR -> OR;
      case Opcodes.IXOR, Opcodes.LXOR -> XOR;
      default -> ARITHMETIC;
    };
  }

  /** The instruction for an arithmetic bytecode with a constant, or ARITHMETIC if there is none. */
  static int withConstant(int opcode) {
    return switch (opcode) {
      case Opcodes.IADD, Opcodes.ISUB -> IADD_CONSTANT;
      case Opcodes.IAND, Opcodes.LAND -> AND_CONSTANT;
      case Opcodes.IMUL -> IMUL_CONSTANT;
      case Opcodes.ISHL -> ISHL_CONSTANT;
      case Opcodes.ISHR -> ISHR_CONSTANT;
      case Opcodes.IUSHR -> IUSHR_CONSTANT;
      case Opcodes.LSHL -> LSHL_CONSTANT;
      case Opcodes.LUSHR -> LUSHR_CONSTANT;
      default -> ARITHMETIC;
    };
  }

  /** The distance from a call to its RESULT. */
  @ForceInline
  static int callSize(int argumentCount) {
    return (ARGUMENTS + argumentCount * Integer.BYTES + 7) & -8;
  }
}
