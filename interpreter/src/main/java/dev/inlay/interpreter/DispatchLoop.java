package dev.inlay.interpreter;

import static dev.inlay.interpreter.FastPaths.*;
import static dev.inlay.interpreter.Operands.*;

import dev.inlay.interpreter.bytecode.Arithmetic;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.heap.CardTable;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.LookupCache;
import dev.inlay.runtime.methodarea.MetadataSpace;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.DontInline;

/**
 * The interpreter's inner loop. A call from one interpreted method to another stays inside it.
 * Anything that needs a call of the host's leaves for {@link Activation}, since with such calls in
 * the loop the host keeps pc and fp in memory. The method must stay well under 8,000 bytes.
 */
final class DispatchLoop {
  private DispatchLoop() {}

  /** Runs up to an instruction that it cannot finish, which it notes; returns that one's frame. */
  @DontInline
  static @Address long run(
      VmThread thread, @Address long entryFp, @Address long firstFp, @Address long firstPc) {
    long base = thread.metadataBase;
    long fp = firstFp;
    long pc = firstPc;
    loop:
    while (true) {
      long at;
      int op = opcode(pc);
      switch (op) {
        case Op.MOVE -> pc = set(fp, pc, longB(fp, pc));
        case Op.CONSTANT -> pc = setLong(fp, pc, Memory.getLong(pc + Op.EXTRA));
        case Op.IADD -> pc = set(fp, pc, (int) (longB(fp, pc) + longC(fp, pc)));
        case Op.ISUB -> pc = set(fp, pc, (int) (longB(fp, pc) - longC(fp, pc)));
        case Op.IMUL -> pc = set(fp, pc, (int) (longB(fp, pc) * longC(fp, pc)));
        case Op.IDIV -> {
          if ((at = longC(fp, pc)) == 0) {
            break loop;
          }
          pc = set(fp, pc, (int) longB(fp, pc) / (int) at);
        }
        case Op.IREM -> {
          if ((at = longC(fp, pc)) == 0) {
            break loop;
          }
          pc = set(fp, pc, (int) longB(fp, pc) % (int) at);
        }
        case Op.ISHL -> pc = set(fp, pc, (int) longB(fp, pc) << (int) longC(fp, pc));
        case Op.ISHR -> pc = set(fp, pc, (int) longB(fp, pc) >> (int) longC(fp, pc));
        case Op.IUSHR -> pc = set(fp, pc, (int) longB(fp, pc) >>> (int) longC(fp, pc));
        case Op.LADD -> pc = set(fp, pc, longB(fp, pc) + longC(fp, pc));
        case Op.LSUB -> pc = set(fp, pc, longB(fp, pc) - longC(fp, pc));
        case Op.LMUL -> pc = set(fp, pc, longB(fp, pc) * longC(fp, pc));
        case Op.LSHL -> pc = set(fp, pc, longB(fp, pc) << longC(fp, pc));
        case Op.LSHR -> pc = set(fp, pc, longB(fp, pc) >> longC(fp, pc));
        case Op.LUSHR -> pc = set(fp, pc, longB(fp, pc) >>> longC(fp, pc));
        case Op.AND -> pc = set(fp, pc, longB(fp, pc) & longC(fp, pc));
        case Op.OR -> pc = set(fp, pc, longB(fp, pc) | longC(fp, pc));
        case Op.XOR -> pc = set(fp, pc, longB(fp, pc) ^ longC(fp, pc));
        case Op.IADD_CONSTANT -> pc = set(fp, pc, (int) (longB(fp, pc) + c(pc)));
        case Op.IMUL_CONSTANT -> pc = set(fp, pc, (int) (longB(fp, pc) * c(pc)));
        case Op.AND_CONSTANT -> pc = set(fp, pc, longB(fp, pc) & c(pc));
        case Op.ISHL_CONSTANT -> pc = set(fp, pc, (int) longB(fp, pc) << c(pc));
        case Op.ISHR_CONSTANT -> pc = set(fp, pc, (int) longB(fp, pc) >> c(pc));
        case Op.IUSHR_CONSTANT -> pc = set(fp, pc, (int) longB(fp, pc) >>> c(pc));
        case Op.LSHL_CONSTANT -> pc = set(fp, pc, longB(fp, pc) << c(pc));
        case Op.LUSHR_CONSTANT -> pc = set(fp, pc, longB(fp, pc) >>> c(pc));
        case Op.L2I -> pc = set(fp, pc, (int) longB(fp, pc));
        case Op.I2B -> pc = set(fp, pc, (byte) longB(fp, pc));
        case Op.I2C -> pc = set(fp, pc, (char) longB(fp, pc));
        case Op.I2S -> pc = set(fp, pc, (short) longB(fp, pc));
        case Op.DADD -> pc = setDouble(fp, pc, doubleB(fp, pc) + doubleC(fp, pc));
        case Op.DSUB -> pc = setDouble(fp, pc, doubleB(fp, pc) - doubleC(fp, pc));
        case Op.DMUL -> pc = setDouble(fp, pc, doubleB(fp, pc) * doubleC(fp, pc));
        case Op.DDIV -> pc = setDouble(fp, pc, doubleB(fp, pc) / doubleC(fp, pc));
        case Op.IF_EQ -> pc = branch(pc, longA(fp, pc) == longB(fp, pc));
        case Op.IF_NE -> pc = branch(pc, longA(fp, pc) != longB(fp, pc));
        case Op.IF_LT -> pc = branch(pc, longA(fp, pc) < longB(fp, pc));
        case Op.IF_GE -> pc = branch(pc, longA(fp, pc) >= longB(fp, pc));
        case Op.IF_GT -> pc = branch(pc, longA(fp, pc) > longB(fp, pc));
        case Op.IF_LE -> pc = branch(pc, longA(fp, pc) <= longB(fp, pc));
        case Op.IF_EQ_CONSTANT -> pc = branch(pc, longA(fp, pc) == Memory.getInt(pc + Op.B));
        case Op.IF_NE_CONSTANT -> pc = branch(pc, longA(fp, pc) != Memory.getInt(pc + Op.B));
        case Op.IF_LT_CONSTANT -> pc = branch(pc, longA(fp, pc) < Memory.getInt(pc + Op.B));
        case Op.IF_GE_CONSTANT -> pc = branch(pc, longA(fp, pc) >= Memory.getInt(pc + Op.B));
        case Op.IF_GT_CONSTANT -> pc = branch(pc, longA(fp, pc) > Memory.getInt(pc + Op.B));
        case Op.IF_LE_CONSTANT -> pc = branch(pc, longA(fp, pc) <= Memory.getInt(pc + Op.B));
        case Op.ALOAD_BYTE -> {
          if ((at = element(fp, pc, 0)) == 0) {
            break loop;
          }
          pc = set(fp, pc, Memory.getByte(at));
        }
        case Op.ALOAD_CHAR -> {
          if ((at = element(fp, pc, 1)) == 0) {
            break loop;
          }
          pc = set(fp, pc, Memory.getChar(at));
        }
        case Op.ALOAD_SHORT -> {
          if ((at = element(fp, pc, 1)) == 0) {
            break loop;
          }
          pc = set(fp, pc, Memory.getShort(at));
        }
        case Op.ALOAD_INT -> {
          if ((at = element(fp, pc, 2)) == 0) {
            break loop;
          }
          pc = set(fp, pc, Memory.getInt(at));
        }
        case Op.ALOAD_LONG -> {
          if ((at = element(fp, pc, 3)) == 0) {
            break loop;
          }
          pc = set(fp, pc, Memory.getLong(at));
        }
        case Op.ASTORE_BYTE -> {
          if ((at = element(fp, pc, 0)) == 0) {
            break loop;
          }
          pc = storeByte(pc, at, byteElement(base, fp, pc));
        }
        case Op.ASTORE_SHORT -> {
          if ((at = element(fp, pc, 1)) == 0) {
            break loop;
          }
          pc = storeShort(pc, at, longA(fp, pc));
        }
        case Op.ASTORE_INT -> {
          if ((at = element(fp, pc, 2)) == 0) {
            break loop;
          }
          pc = storeInt(pc, at, longA(fp, pc));
        }
        case Op.ASTORE_LONG -> {
          if ((at = element(fp, pc, 3)) == 0) {
            break loop;
          }
          pc = storeLong(pc, at, longA(fp, pc));
        }
        case Op.GETFIELD_BYTE -> {
          if ((at = longB(fp, pc)) == 0) {
            break loop;
          }
          pc = set(fp, pc, Memory.getByte(at + c(pc)));
        }
        case Op.GETFIELD_CHAR -> {
          if ((at = longB(fp, pc)) == 0) {
            break loop;
          }
          pc = set(fp, pc, Memory.getChar(at + c(pc)));
        }
        case Op.GETFIELD_SHORT -> {
          if ((at = longB(fp, pc)) == 0) {
            break loop;
          }
          pc = set(fp, pc, Memory.getShort(at + c(pc)));
        }
        case Op.GETFIELD_INT -> {
          if ((at = longB(fp, pc)) == 0) {
            break loop;
          }
          pc = set(fp, pc, Memory.getInt(at + c(pc)));
        }
        case Op.GETFIELD_LONG -> {
          if ((at = longB(fp, pc)) == 0) {
            break loop;
          }
          pc = set(fp, pc, Memory.getLong(at + c(pc)));
        }
        case Op.PUTFIELD_BYTE -> {
          if ((at = longB(fp, pc)) == 0) {
            break loop;
          }
          pc = storeByte(pc, at + c(pc), longA(fp, pc));
        }
        case Op.PUTFIELD_SHORT -> {
          if ((at = longB(fp, pc)) == 0) {
            break loop;
          }
          pc = storeShort(pc, at + c(pc), longA(fp, pc));
        }
        case Op.PUTFIELD_INT -> {
          if ((at = longB(fp, pc)) == 0) {
            break loop;
          }
          pc = storeInt(pc, at + c(pc), longA(fp, pc));
        }
        case Op.PUTFIELD_LONG -> {
          if ((at = longB(fp, pc)) == 0) {
            break loop;
          }
          pc = storeLong(pc, at + c(pc), longA(fp, pc));
        }
        case Op.PUTFIELD_BOOLEAN -> {
          if ((at = longB(fp, pc)) == 0) {
            break loop;
          }
          pc = storeByte(pc, at + c(pc), longA(fp, pc) & 1);
        }
        case Op.FADD -> pc = setFloat(fp, pc, floatB(fp, pc) + floatC(fp, pc));
        case Op.FSUB -> pc = setFloat(fp, pc, floatB(fp, pc) - floatC(fp, pc));
        case Op.FMUL -> pc = setFloat(fp, pc, floatB(fp, pc) * floatC(fp, pc));
        case Op.L2D -> pc = setDouble(fp, pc, (double) longB(fp, pc));
        case Op.D2I -> pc = set(fp, pc, (int) doubleB(fp, pc));
        case Op.DCMPL -> pc = set(fp, pc, Arithmetic.compare(doubleB(fp, pc), doubleC(fp, pc), -1));
        case Op.DCMPG -> pc = set(fp, pc, Arithmetic.compare(doubleB(fp, pc), doubleC(fp, pc), 1));
        case Op.LDIV -> {
          if ((at = longC(fp, pc)) == 0) {
            break loop;
          }
          pc = set(fp, pc, longB(fp, pc) / at);
        }
        case Op.LREM -> {
          if ((at = longC(fp, pc)) == 0) {
            break loop;
          }
          pc = set(fp, pc, longB(fp, pc) % at);
        }
        case Op.COUNT -> {
          if ((thread.allowance -= c(pc)) < 0) {
            break loop;
          }
          pc += Op.SIZE;
        }
        case Op.GOTO -> pc += c(pc);
        case Op.BACK_EDGE -> {
          if (countDown(pc)) {
            break loop;
          }
          pc += c(pc);
        }
        case Op.TABLESWITCH -> pc = tableswitch(fp, pc);
        case Op.ASTORE_REFERENCE, Op.PUTFIELD_REFERENCE -> {
          if ((at = referenceSlot(base, fp, pc, op)) == 0) {
            break loop;
          }
          pc = storeLong(pc, at, longA(fp, pc));
          CardTable.mark(thread.cardTableBias, at);
        }
        case Op.GETSTATIC_INT -> pc = setLong(fp, pc, Memory.getInt(linkedAddress(pc)));
        case Op.GETSTATIC_LONG -> pc = setLong(fp, pc, Memory.getLong(linkedAddress(pc)));
        case Op.NEW, Op.NEWARRAY -> {
          if ((at = allocate(thread, base, fp, pc, op)) == 0) {
            break loop;
          }
          pc = set(fp, pc, at);
        }
        case Op.CHECKCAST -> {
          if (profiledTypeTest(base, fp, pc, 1) != 1) {
            break loop;
          }
          pc += Op.LONG_SIZE;
        }
        case Op.INSTANCEOF -> {
          if ((at = profiledTypeTest(base, fp, pc, 0)) == LookupCache.UNKNOWN) {
            break loop;
          }
          pc = setLong(fp, pc, at);
        }
        case Op.ENTER -> {
          if (!enter(thread, fp, pc)) {
            break loop;
          }
          pc += Op.SIZE;
        }
        case Op.INVOKE_STATIC, Op.INVOKE_DIRECT, Op.INVOKE_VIRTUAL, Op.INVOKE_INTERFACE -> {
          int methodId = target(base, fp, pc, op);
          if (methodId <= 0) {
            break loop;
          }
          long calleeFp = fp + Memory.getInt(pc + Op.A);
          pc = pushFrame(base, fp, pc, calleeFp);
          int entry = Memory.getInt(MetadataSpace.interpreterEntry(base, methodId));
          if (entry == 0) {
            Memory.putLong(calleeFp, methodId);
            break loop;
          }
          fp = calleeFp;
          pc = base + entry;
        }
        case Op.RETURN -> {
          if (fp == entryFp) {
            break loop;
          }
          long result = longB(fp, pc);
          pc = base + Frames.position(Memory.getLong(fp - Frames.SLOT));
          fp -= c(pc);
          if (thread.hasException) {
            break loop;
          }
          pc = set(fp, pc, result);
        }
        default -> {
          break loop;
        }
      }
    }
    thread.stoppedPc = pc;
    return fp;
  }
}
