package dev.inlay.interpreter;

import static dev.inlay.interpreter.Operands.*;

import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.heap.ClassLayout;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.LookupCache;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The common case of each instruction that is more than one expression. None collects or throws.
 * The thread's fields are read in one case each, or the host would hoist the loads to the dispatch.
 */
final class FastPaths {

  private FastPaths() {}

  @ForceInline
  static boolean enter(VmThread thread, @Address long fp, @Address long pc) {
    Memory.putLong(fp, Frames.link(c(pc), 0));
    return !countDown(pc) && fp + Memory.getInt(pc + Op.B) <= thread.stackLimit;
  }

  @ForceInline
  static @Address long branch(@Address long pc, boolean taken) {
    if (taken) {
      count(pc + Op.TAKEN);
      return pc + c(pc);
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

  @ForceInline
  static @Address long choose(@Address long pc, long choice) {
    long entry = pc + Op.CASES + choice * Op.CASE_SIZE;
    count(entry + Op.CASE_COUNT);
    return pc + Memory.getInt(entry + Op.CASE_JUMP);
  }

  /** The address of element C of array B, or 0 if there is no such element. */
  @ForceInline
  static @Address long element(@Address long fp, @Address long pc, int shift) {
    long array = longB(fp, pc);
    long index = longC(fp, pc);
    return array == 0 || (index & 0xffffffffL) >= ObjectLayout.length(array)
        ? 0
        : array + ObjectLayout.ELEMENTS_OFFSET + (index << shift);
  }

  /** {@code bastore} serves boolean arrays too, and those keep only the lowest bit. */
  @ForceInline
  static long byteElement(@Address long base, @Address long fp, @Address long pc) {
    return longA(fp, pc) & ClassRecord.storedBits(base, ObjectLayout.classId(longB(fp, pc)));
  }

  /** The address that a store of a reference goes to, or 0. */
  @ForceInline
  static @Address long referenceSlot(
      @Address long base, @Address long fp, @Address long pc, int op) {
    long object = longB(fp, pc);
    if (op == Op.PUTFIELD_REFERENCE) {
      return object == 0 ? 0 : object + c(pc);
    }
    long element = element(fp, pc, 3);
    return element != 0
            && typeTest(base, longA(fp, pc), ClassRecord.componentId(base, object), 1) == 1
        ? element
        : 0;
  }

  /** A new instance or array, or 0. */
  @ForceInline
  static @Ref long allocate(
      VmThread thread, @Address long base, @Address long fp, @Address long pc, int op) {
    int classId = c(pc);
    return op == Op.NEW
        ? Allocation.tryInstance(thread, classId, ClassLayout.instanceSize(base + classId))
        : Allocation.tryArray(
            thread, classId, ClassLayout.elementShift(base + classId), (int) longB(fp, pc));
  }

  @ForceInline
  static int profiledTypeTest(@Address long base, @Address long fp, @Address long pc, int ifNull) {
    long object = longB(fp, pc);
    noteTested(pc, object);
    return typeTest(base, object, c(pc), ifNull);
  }

  @ForceInline
  static void noteTested(@Address long pc, @Ref long object) {
    int met = object == 0 ? Op.MIXED : ObjectLayout.classId(object);
    int noted = Memory.getInt(pc + Op.TESTED);
    Memory.putInt(pc + Op.TESTED, noted == 0 || noted == met ? met : Op.MIXED);
  }

  @ForceInline
  private static int typeTest(@Address long base, @Ref long object, int classId, int ifNull) {
    return object == 0
        ? ifNull
        : ClassRecord.knownSubtype(base, ObjectLayout.classId(object), classId);
  }

  /** The id of the method that a linked call runs, or less than 1 if it needs its slow path. */
  @ForceInline
  static int target(@Address long base, @Address long fp, @Address long pc, int op) {
    int c = c(pc);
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
        ? Memory.getInt(base + classId + c)
        : LookupCache.knownInterfaceTarget(base, classId, c);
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
      @Address long base, @Address long fp, @Address long pc, @Address long calleeFp) {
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
    Memory.putLong(calleeFp - Frames.SLOT, Memory.getLong(fp) + (result - base));
    return result;
  }
}
