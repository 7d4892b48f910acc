package dev.inlay.runtime.thread;

import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.ExceptionHandler;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.memory.Memory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A monitor that a stopped thread owns. Locking records no frame, to stay fast, so the frame is
 * worked out from how many locks each one's code holds at its position.
 *
 * @param depth the index in the stack trace of the frame that locked it, or {@link #UNKNOWN}
 */
public record HeldMonitor(Handle object, int depth) {
  private static final int UNKNOWN = -1;

  /** A handler that unlocks stores the exception and loads the object first. */
  private static final int LONGEST_PRELUDE = 8;

  /**
   * The monitors of a thread, from the newest frame down, whose trace has at most so many frames.
   */
  static List<HeldMonitor> of(VmThread self, VmThread thread, int traceLength) {
    List<Long> locks = new ArrayList<>();
    thread.locks.visit(slot -> locks.add(0, Memory.getLong(slot)));
    if (locks.isEmpty()) {
      return List.of();
    }
    List<Integer> depths = depths(thread, traceLength);
    long contended = thread.parker.contendedObject();
    if (contended != 0 && depths.size() == locks.size() + 1) {
      // The thread is blocked at the entry of a synchronized method.
      depths.remove(0);
    }
    List<HeldMonitor> held = new ArrayList<>();
    for (int i = 0; i < locks.size(); i++) {
      // A waiting thread keeps its entries for a monitor that it has given up.
      if (locks.get(i) != contended) {
        // The counts differ if the compiler removed a lock, or the machine took one.
        int depth = depths.size() == locks.size() ? depths.get(i) : UNKNOWN;
        held.add(new HeldMonitor(self.handle(locks.get(i)), depth));
      }
    }
    // Within a frame, HotSpot lists the oldest first.
    Collections.reverse(held);
    held.sort(Comparator.comparingLong(monitor -> Integer.toUnsignedLong(monitor.depth)));
    return held;
  }

  private static List<Integer> depths(VmThread thread, int traceLength) {
    List<Integer> depths = new ArrayList<>();
    StackCursor cursor = new StackCursor(thread);
    int depth = 0;
    for (Location at = cursor.next(); at != null; at = cursor.next()) {
      boolean shown = !at.method().isHidden();
      depths.addAll(
          Collections.nCopies(locksAt(at), shown && depth < traceLength ? depth : UNKNOWN));
      depth += shown ? 1 : 0;
    }
    return depths;
  }

  /** Each synchronized block around a position has a handler that unlocks (JVMS 3.14). */
  private static int locksAt(Location at) {
    Set<Integer> blocks = new HashSet<>();
    CodeAttribute code = at.method().code();
    if (code != null) {
      for (ExceptionHandler handler : code.exceptionTable()) {
        if (handler.catchType() == 0
            && handler.startPc() <= at.bci()
            && at.bci() < handler.endPc()
            && unlocks(code.bytecode(), handler.handlerPc())) {
          blocks.add(handler.handlerPc());
        }
      }
    }
    return blocks.size() + (at.method().isSynchronized() ? 1 : 0);
  }

  private static boolean unlocks(byte[] code, int handler) {
    for (int bci = handler; bci < code.length && bci <= handler + LONGEST_PRELUDE; bci++) {
      if (code[bci] == (byte) Opcodes.MONITOREXIT) {
        return true;
      }
    }
    return false;
  }
}
