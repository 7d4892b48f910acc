package dev.inlay.interpreter;

import static dev.inlay.interpreter.FastPaths.*;
import static dev.inlay.interpreter.Operands.*;

import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.MetadataSpace;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.DontInline;

/**
 * The interpreter's loop. A call from one interpreted method to another stays in the loop, so the
 * host's stack grows only at calls to compiled code and natives.
 *
 * <p>A case gives the address of the next instruction, or SLOW to have {@link SlowPaths} run this
 * one in full. The method must stay well under the 8,000 bytes that the host will compile.
 */
final class DispatchLoop {
  private DispatchLoop() {}

  /** Runs from {@code entryPc} until the frame at {@code entryFp} returns or is unwound. */
  @DontInline
  static long run(SlowPaths slow, VmThread thread, @Address long entryFp, @Address long entryPc) {
    long fp = entryFp;
    long pc = entryPc;
    while (true) {
      long word = Memory.getLong(pc);
      int c = Op.operandC(word);
      long at;
      long next;
      switch (Op.opcode(word)) {
        case Op.MOVE -> next = set(fp, pc, longB(fp, pc));
        case Op.CONSTANT -> next = setLong(fp, pc, Memory.getLong(pc + Op.EXTRA));
        case Op.IADD -> next = set(fp, pc, (int) (longB(fp, pc) + longC(fp, c)));
        case Op.ISUB -> next = set(fp, pc, (int) (longB(fp, pc) - longC(fp, c)));
        case Op.IMUL -> next = set(fp, pc, (int) (longB(fp, pc) * longC(fp, c)));
        case Op.IDIV ->
            next = (at = longC(fp, c)) == 0 ? SLOW : set(fp, pc, (int) longB(fp, pc) / (int) at);
        case Op.IREM ->
            next = (at = longC(fp, c)) == 0 ? SLOW : set(fp, pc, (int) longB(fp, pc) % (int) at);
        case Op.ISHL -> next = set(fp, pc, (int) longB(fp, pc) << (int) longC(fp, c));
        case Op.ISHR -> next = set(fp, pc, (int) longB(fp, pc) >> (int) longC(fp, c));
        case Op.IUSHR -> next = set(fp, pc, (int) longB(fp, pc) >>> (int) longC(fp, c));
        case Op.LADD -> next = set(fp, pc, longB(fp, pc) + longC(fp, c));
        case Op.LSUB -> next = set(fp, pc, longB(fp, pc) - longC(fp, c));
        case Op.LMUL -> next = set(fp, pc, longB(fp, pc) * longC(fp, c));
        case Op.LSHL -> next = set(fp, pc, longB(fp, pc) << longC(fp, c));
        case Op.LSHR -> next = set(fp, pc, longB(fp, pc) >> longC(fp, c));
        case Op.LUSHR -> next = set(fp, pc, longB(fp, pc) >>> longC(fp, c));
        case Op.AND -> next = set(fp, pc, longB(fp, pc) & longC(fp, c));
        case Op.OR -> next = set(fp, pc, longB(fp, pc) | longC(fp, c));
        case Op.XOR -> next = set(fp, pc, longB(fp, pc) ^ longC(fp, c));
        case Op.IADD_CONSTANT -> next = set(fp, pc, (int) (longB(fp, pc) + c));
        case Op.IMUL_CONSTANT -> next = set(fp, pc, (int) (longB(fp, pc) * c));
        case Op.AND_CONSTANT -> next = set(fp, pc, longB(fp, pc) & c);
        case Op.ISHL_CONSTANT -> next = set(fp, pc, (int) longB(fp, pc) << c);
        case Op.ISHR_CONSTANT -> next = set(fp, pc, (int) longB(fp, pc) >> c);
        case Op.IUSHR_CONSTANT -> next = set(fp, pc, (int) longB(fp, pc) >>> c);
        case Op.LSHL_CONSTANT -> next = set(fp, pc, longB(fp, pc) << c);
        case Op.LUSHR_CONSTANT -> next = set(fp, pc, longB(fp, pc) >>> c);
        case Op.L2I -> next = set(fp, pc, (int) longB(fp, pc));
        case Op.I2B -> next = set(fp, pc, (byte) longB(fp, pc));
        case Op.I2C -> next = set(fp, pc, (char) longB(fp, pc));
        case Op.I2S -> next = set(fp, pc, (short) longB(fp, pc));
        case Op.DADD -> next = setDouble(fp, pc, doubleB(fp, pc) + doubleC(fp, c));
        case Op.DSUB -> next = setDouble(fp, pc, doubleB(fp, pc) - doubleC(fp, c));
        case Op.DMUL -> next = setDouble(fp, pc, doubleB(fp, pc) * doubleC(fp, c));
        case Op.DDIV -> next = setDouble(fp, pc, doubleB(fp, pc) / doubleC(fp, c));
        case Op.IF_EQ -> next = branch(pc, c, longA(fp, pc) == longB(fp, pc));
        case Op.IF_NE -> next = branch(pc, c, longA(fp, pc) != longB(fp, pc));
        case Op.IF_LT -> next = branch(pc, c, longA(fp, pc) < longB(fp, pc));
        case Op.IF_GE -> next = branch(pc, c, longA(fp, pc) >= longB(fp, pc));
        case Op.IF_GT -> next = branch(pc, c, longA(fp, pc) > longB(fp, pc));
        case Op.IF_LE -> next = branch(pc, c, longA(fp, pc) <= longB(fp, pc));
        case Op.IF_EQ_CONSTANT -> next = branch(pc, c, longA(fp, pc) == Memory.getInt(pc + Op.B));
        case Op.IF_NE_CONSTANT -> next = branch(pc, c, longA(fp, pc) != Memory.getInt(pc + Op.B));
        case Op.IF_LT_CONSTANT -> next = branch(pc, c, longA(fp, pc) < Memory.getInt(pc + Op.B));
        case Op.IF_GE_CONSTANT -> next = branch(pc, c, longA(fp, pc) >= Memory.getInt(pc + Op.B));
        case Op.IF_GT_CONSTANT -> next = branch(pc, c, longA(fp, pc) > Memory.getInt(pc + Op.B));
        case Op.IF_LE_CONSTANT -> next = branch(pc, c, longA(fp, pc) <= Memory.getInt(pc + Op.B));
        case Op.ALOAD_BYTE ->
            next = (at = element(fp, pc, c, 0)) == 0 ? SLOW : set(fp, pc, Memory.getByte(at));
        case Op.ALOAD_CHAR ->
            next = (at = element(fp, pc, c, 1)) == 0 ? SLOW : set(fp, pc, Memory.getChar(at));
        case Op.ALOAD_SHORT ->
            next = (at = element(fp, pc, c, 1)) == 0 ? SLOW : set(fp, pc, Memory.getShort(at));
        case Op.ALOAD_INT ->
            next = (at = element(fp, pc, c, 2)) == 0 ? SLOW : set(fp, pc, Memory.getInt(at));
        case Op.ALOAD_LONG ->
            next = (at = element(fp, pc, c, 3)) == 0 ? SLOW : set(fp, pc, Memory.getLong(at));
        case Op.ASTORE_BYTE ->
            next =
                (at = element(fp, pc, c, 0)) == 0
                    ? SLOW
                    : storeByte(pc, at, byteElement(thread, fp, pc));
        case Op.ASTORE_SHORT ->
            next = (at = element(fp, pc, c, 1)) == 0 ? SLOW : storeShort(pc, at, longA(fp, pc));
        case Op.ASTORE_INT ->
            next = (at = element(fp, pc, c, 2)) == 0 ? SLOW : storeInt(pc, at, longA(fp, pc));
        case Op.ASTORE_LONG ->
            next = (at = element(fp, pc, c, 3)) == 0 ? SLOW : storeLong(pc, at, longA(fp, pc));
        case Op.GETFIELD_BYTE ->
            next = (at = longB(fp, pc)) == 0 ? SLOW : set(fp, pc, Memory.getByte(at + c));
        case Op.GETFIELD_CHAR ->
            next = (at = longB(fp, pc)) == 0 ? SLOW : set(fp, pc, Memory.getChar(at + c));
        case Op.GETFIELD_SHORT ->
            next = (at = longB(fp, pc)) == 0 ? SLOW : set(fp, pc, Memory.getShort(at + c));
        case Op.GETFIELD_INT ->
            next = (at = longB(fp, pc)) == 0 ? SLOW : set(fp, pc, Memory.getInt(at + c));
        case Op.GETFIELD_LONG ->
            next = (at = longB(fp, pc)) == 0 ? SLOW : set(fp, pc, Memory.getLong(at + c));
        case Op.PUTFIELD_BYTE ->
            next = (at = longB(fp, pc)) == 0 ? SLOW : storeByte(pc, at + c, longA(fp, pc));
        case Op.PUTFIELD_SHORT ->
            next = (at = longB(fp, pc)) == 0 ? SLOW : storeShort(pc, at + c, longA(fp, pc));
        case Op.PUTFIELD_INT ->
            next = (at = longB(fp, pc)) == 0 ? SLOW : storeInt(pc, at + c, longA(fp, pc));
        case Op.PUTFIELD_LONG ->
            next = (at = longB(fp, pc)) == 0 ? SLOW : storeLong(pc, at + c, longA(fp, pc));
        case Op.PUTFIELD_BOOLEAN ->
            next = (at = longB(fp, pc)) == 0 ? SLOW : storeByte(pc, at + c, longA(fp, pc) & 1);
        case Op.ARITHMETIC -> next = arithmetic(fp, pc, c);
        case Op.GOTO -> next = pc + c;
        case Op.BACK_EDGE -> next = countDown(pc) || thread.isAskedToStop() ? SLOW : pc + c;
        case Op.TABLESWITCH -> next = tableswitch(fp, pc);
        case Op.LOOKUPSWITCH -> next = lookupswitch(fp, pc);
        case Op.ASTORE_REFERENCE -> next = aastore(thread, fp, pc, c);
        case Op.PUTFIELD_REFERENCE ->
            next = (at = longB(fp, pc)) == 0 ? SLOW : storeReference(thread, fp, pc, at + c);
        case Op.GETSTATIC_INT -> next = setLong(fp, pc, Memory.getInt(linkedAddress(pc)));
        case Op.GETSTATIC_LONG -> next = setLong(fp, pc, Memory.getLong(linkedAddress(pc)));
        case Op.GET_ANY -> next = getField(fp, pc, c);
        case Op.PUT_ANY -> next = putField(thread, fp, pc, c);
        case Op.NEW -> next = newInstance(thread, fp, pc, c);
        case Op.NEWARRAY -> next = newArray(thread, fp, pc, c);
        case Op.CHECKCAST ->
            next = (at = longB(fp, pc)) == 0 || isInstance(thread, at, c) ? pc + Op.SIZE : SLOW;
        case Op.INSTANCEOF -> next = set(fp, pc, isInstance(thread, longB(fp, pc), c) ? 1 : 0);
        case Op.MONITORENTER, Op.MONITOREXIT ->
            next = monitor(thread, fp, pc, Op.opcode(word) == Op.MONITORENTER);
        case Op.ENTER -> {
          Memory.putLong(fp, Frames.link(c, 0));
          boolean stop = countDown(pc) || fp + Memory.getInt(pc + Op.B) > thread.stackLimit;
          next = stop ? SLOW : pc + Op.SIZE;
        }
        case Op.INVOKE_STATIC, Op.INVOKE_DIRECT, Op.INVOKE_VIRTUAL, Op.INVOKE_INTERFACE -> {
          int methodId = target(thread, fp, pc, Op.opcode(word), c);
          if (methodId == 0) {
            next = SLOW;
            break;
          }
          long calleeFp = fp + Memory.getInt(pc + Op.A);
          pc = pushFrame(thread, fp, pc, calleeFp);
          int entry = Memory.getInt(MetadataSpace.interpreterEntry(thread.metadataBase, methodId));
          if (entry != 0) {
            fp = calleeFp;
            next = thread.metadataBase + entry;
          } else {
            long result = thread.methods.code(methodId).callFromFrame(thread, calleeFp);
            next = thread.hasException ? SLOW : set(fp, pc, result);
          }
        }
        case Op.RETURN -> {
          long result = longB(fp, pc);
          if (fp == entryFp) {
            return result;
          }
          pc = thread.metadataBase + Frames.position(Memory.getLong(fp - Frames.SLOT));
          fp -= Op.operandC(Memory.getLong(pc));
          next = thread.hasException ? SLOW : set(fp, pc, result);
        }
        case Op.RESUME -> {
          fp = thread.resumeFp;
          next = thread.resumePc;
          thread.resumeFp = 0;
        }
        default -> next = SLOW;
      }
      pc = next != SLOW ? next : slow.run(thread, fp, pc);
    }
  }
}
