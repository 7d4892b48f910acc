package dev.inlay.interpreter;

import static dev.inlay.interpreter.FastPaths.choose;
import static dev.inlay.interpreter.Operands.*;

import dev.inlay.interpreter.bytecode.Arithmetic;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.ForceInline;

/**
 * One entry into the interpreter. It drives the {@link DispatchLoop}, and does for it what needs a
 * call of the host's: calls to compiled code and natives, the rarer instructions, and slow paths.
 */
final class Activation {
  /**
   * Given in place of the next instruction by one that has done nothing and needs its slow path.
   */
  private static final long SLOW = 0;

  private Activation() {}

  /** Runs from {@code entryPc} until the frame at {@code entryFp} returns or is unwound. */
  @DontInline
  static long run(SlowPaths slow, VmThread thread, @Address long entryFp, @Address long entryPc) {
    long fp = entryFp;
    long next = entryPc;
    while (true) {
      fp = DispatchLoop.run(thread, entryFp, fp, next);
      long pc = thread.stoppedPc;
      switch (opcode(pc)) {
        case Op.RETURN -> {
          return longB(fp, pc);
        }
        case Op.RESUME -> {
          fp = thread.resumeFp;
          pc = thread.resumePc;
          thread.resumeFp = 0;
          next = thread.hasException ? SLOW : pc;
        }
        case Op.RESULT -> next = thread.hasException ? SLOW : call(thread, fp, pc);
        default -> next = runRarer(thread, fp, pc);
      }
      next = next != SLOW ? next : slow.run(thread, fp, pc);
    }
  }

  /** The loop has filled in the callee's frame, with the method's id in its first slot. */
  @ForceInline
  private static @Address long call(VmThread thread, @Address long fp, @Address long pc) {
    long calleeFp = fp + c(pc);
    long result =
        thread.methods.code((int) Memory.getLong(calleeFp)).callFromFrame(thread, calleeFp);
    return thread.hasException ? SLOW : set(fp, pc, result);
  }

  @DontInline
  private static @Address long runRarer(VmThread thread, @Address long fp, @Address long pc) {
    return switch (opcode(pc)) {
      case Op.ARITHMETIC -> arithmetic(fp, pc);
      case Op.LOOKUPSWITCH -> lookupswitch(fp, pc);
      case Op.GET_ANY -> getField(fp, pc, c(pc));
      case Op.PUT_ANY -> putField(thread, fp, pc, c(pc));
      case Op.POLL -> thread.isAskedToStop() ? SLOW : pc + Op.SIZE;
      case Op.MONITORENTER -> monitor(thread, fp, pc, true);
      case Op.MONITOREXIT -> monitor(thread, fp, pc, false);
      case Op.COUNT -> {
        // Past the limit, the thread goes on to a place where its frames are described.
        thread.vm.meter.report(thread);
        yield pc + Op.SIZE;
      }
      default -> SLOW;
    };
  }

  static @Address long lookupswitch(@Address long fp, @Address long pc) {
    long key = longA(fp, pc);
    int cases = Memory.getInt(pc + Op.B);
    for (int low = 0, high = cases - 1; low <= high; ) {
      int middle = (low + high) >>> 1;
      int found = Memory.getInt(pc + Op.CASES + (long) middle * Op.CASE_SIZE);
      if (found == key) {
        return choose(pc, middle);
      } else if (found < key) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return choose(pc, cases);
  }

  /** Applies the bytecode opcode that a rarer arithmetic instruction keeps after its operands. */
  static @Address long arithmetic(@Address long fp, @Address long pc) {
    int opcode = Memory.getInt(pc + Op.EXTRA);

    return setLong(fp, pc, Arithmetic.apply(opcode, longB(fp, pc), longC(fp, pc)));
  }

  /** Reads a field of any kind, volatile or not; {@code c} is a {@link FieldAccess}. */
  static @Address long getField(@Address long fp, @Address long pc, int c) {
    if (FieldAccess.isStatic(c)) {
      return setLong(fp, pc, FieldAccess.load(c, linkedAddress(pc)));
    }
    long object = longB(fp, pc);
    return object == 0 ? SLOW : set(fp, pc, FieldAccess.load(c, object + FieldAccess.offset(c)));
  }

  static @Address long putField(VmThread thread, @Address long fp, @Address long pc, int c) {
    if (FieldAccess.isStatic(c)) {
      FieldAccess.store(thread, c, linkedAddress(pc), longA(fp, pc));
      return pc + Op.LONG_SIZE;
    }
    long object = longB(fp, pc);
    if (object == 0) {
      return SLOW;
    }
    FieldAccess.store(thread, c, object + FieldAccess.offset(c), longA(fp, pc));
    return pc + Op.SIZE;
  }

  static @Address long monitor(VmThread thread, @Address long fp, @Address long pc, boolean enter) {
    long object = longB(fp, pc);
    boolean done =
        object != 0
            && (enter ? Monitors.tryEnter(thread, object) : Monitors.tryExit(thread, object));
    return done ? pc + Op.SIZE : SLOW;
  }
}
