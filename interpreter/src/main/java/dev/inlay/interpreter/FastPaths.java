package dev.inlay.interpreter;

import static dev.inlay.interpreter.Operands.*;

import dev.inlay.interpreter.bytecode.Arithmetic;
import dev.inlay.interpreter.bytecode.Operations;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.heap.CardTable;
import dev.inlay.runtime.heap.ClassLayout;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.LookupCache;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The common case of each instruction that is more than one expression. None collects or throws.
 * Each returns the address of the next instruction, or {@link #SLOW} having changed nothing.
 */
final class FastPaths {
  static final long SLOW = 0;

  private FastPaths() {}

  @ForceInline
  static @Address long branch(@Address long pc, int distance, boolean taken) {
    if (taken) {
      count(pc + Op.TAKEN);
      return pc + distance;
    }
    count(pc + Op.NOT_TAKEN);
    return pc + Op.LONG_SIZE;
  }

  @ForceInline
  static @Address long tableswitch(@Address long fp, @Address long pc) {
    long choice = longA(fp, pc) - Memory.getInt(pc + Op.CASES);
    int cases = Memory.getInt(pc + Op.B);
    return choose(pc, choice >= 0 && choice < cases ? choice : cases);
  }

  @DontInline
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

  @ForceInline
  private static @Address long choose(@Address long pc, long choice) {
    long entry = pc + Op.CASES + choice * Op.CASE_SIZE;
    count(entry + Op.CASE_COUNT);
    return pc + Memory.getInt(entry + Op.CASE_JUMP);
  }

  /** Applies the bytecode opcode that a rarer arithmetic instruction keeps after its operands. */
  @DontInline
  static @Address long arithmetic(@Address long fp, @Address long pc, int c) {
    int opcode = Memory.getInt(pc + Op.EXTRA);
    long right = longC(fp, c);
    if (right == 0 && Operations.isIntegerDivision(opcode)) {
      return SLOW;
    }
    return setLong(fp, pc, Arithmetic.apply(opcode, longB(fp, pc), right));
  }

  /** The address of element C of array B, or 0 if there is no such element. */
  @ForceInline
  static @Address long element(@Address long fp, @Address long pc, int c, int shift) {
    long array = longB(fp, pc);
    long index = longC(fp, c);
    return array == 0 || (index & 0xffffffffL) >= ObjectLayout.length(array)
        ? 0
        : array + ObjectLayout.ELEMENTS_OFFSET + (index << shift);
  }

  /** {@code bastore} serves boolean arrays too, and those keep only the lowest bit. */
  @ForceInline
  static long byteElement(VmThread thread, @Address long fp, @Address long pc) {
    return longA(fp, pc) & ClassRecord.storedBits(thread, ObjectLayout.classId(longB(fp, pc)));
  }

  @ForceInline
  static @Address long aastore(VmThread thread, @Address long fp, @Address long pc, int c) {
    long element = element(fp, pc, c, 3);
    if (element == 0 || !ClassRecord.canStore(thread, longB(fp, pc), longA(fp, pc))) {
      return SLOW;
    }
    return storeReference(thread, fp, pc, element);
  }

  @ForceInline
  static @Address long storeReference(
      VmThread thread, @Address long fp, @Address long pc, @Address long slot) {
    Memory.putLong(slot, longA(fp, pc));
    CardTable.mark(thread.cardTableBias, slot);
    return pc + Op.SIZE;
  }

  /** Reads a field of any kind, volatile or not; {@code c} is a {@link FieldAccess}. */
  @DontInline
  static @Address long getField(@Address long fp, @Address long pc, int c) {
    if (FieldAccess.isStatic(c)) {
      return setLong(fp, pc, FieldAccess.load(c, linkedAddress(pc)));
    }
    long object = longB(fp, pc);
    return object == 0 ? SLOW : set(fp, pc, FieldAccess.load(c, object + FieldAccess.offset(c)));
  }

  @DontInline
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

  @ForceInline
  static @Address long newInstance(
      VmThread thread, @Address long fp, @Address long pc, int classId) {
    int size = ClassLayout.instanceSize(thread.metadataBase + classId);
    long object = Allocation.tryInstance(thread, classId, size);
    return object == 0 ? SLOW : set(fp, pc, object);
  }

  @ForceInline
  static @Address long newArray(VmThread thread, @Address long fp, @Address long pc, int classId) {
    int shift = ClassLayout.elementShift(thread.metadataBase + classId);
    long array = Allocation.tryArray(thread, classId, shift, (int) longB(fp, pc));
    return array == 0 ? SLOW : set(fp, pc, array);
  }

  @ForceInline
  static boolean isInstance(VmThread thread, @Ref long object, int classId) {
    return object != 0 && ClassRecord.isSubtype(thread, ObjectLayout.classId(object), classId);
  }

  @DontInline
  static @Address long monitor(VmThread thread, @Address long fp, @Address long pc, boolean enter) {
    long object = longB(fp, pc);
    boolean done =
        object != 0
            && (enter ? Monitors.tryEnter(thread, object) : Monitors.tryExit(thread, object));
    return done ? pc + Op.SIZE : SLOW;
  }

  /** The id of the method that a linked call runs, or 0 if its receiver is null. */
  @ForceInline
  static int target(VmThread thread, @Address long fp, @Address long pc, int op, int c) {
    if (op == Op.INVOKE_STATIC) {
      return c;
    }
    long receiver = Memory.getLong(fp + Memory.getInt(pc + Op.ARGUMENTS));
    if (receiver == 0) {
      return 0;
    } else if (op == Op.INVOKE_DIRECT) {
      return c;
    }
    int classId = ObjectLayout.classId(receiver);
    if (Memory.getInt(pc + Op.RECEIVERS) == classId) {
      count(pc + Op.RECEIVERS + Op.RECEIVER_COUNT);
    } else {
      countOtherReceiver(pc, classId);
    }
    return op == Op.INVOKE_VIRTUAL
        ? Memory.getInt(thread.metadataBase + classId + c)
        : LookupCache.interfaceTarget(thread, classId, c);
  }

  @ForceInline
  private static void countOtherReceiver(@Address long pc, int classId) {
    long row = pc + Op.RECEIVERS + (Memory.getInt(pc + Op.RECEIVERS) == 0 ? 0 : Op.RECEIVER_SIZE);
    int seen = Memory.getInt(row);
    if (seen == 0 || seen == classId) {
      Memory.putInt(row, classId);
      count(row + Op.RECEIVER_COUNT);
    } else {
      count(pc + Op.OTHER_RECEIVERS);
    }
  }

  /** Copies a call's arguments to the callee's frame and links it; returns the call's RESULT. */
  @ForceInline
  static @Address long pushFrame(
      VmThread thread, @Address long fp, @Address long pc, @Address long calleeFp) {
    int arguments = Memory.getInt(pc + Op.B);
    long result = pc + Op.callSize(arguments);
    long end = Frames.argument(calleeFp, arguments);
    // Counting by address keeps the host from unrolling a loop that runs about twice.
    for (long from = pc + Op.ARGUMENTS, to = Frames.argument(calleeFp, 0);
        to != end;
        from += Integer.BYTES, to += Frames.SLOT) {
      Memory.putLong(to, Memory.getLong(fp + Memory.getInt(from)));
    }
    count(pc + Op.CALL_COUNT);
    Memory.putLong(calleeFp - Frames.SLOT, Memory.getLong(fp) + (result - thread.metadataBase));
    return result;
  }
}
