package dev.inlay.runtime.boot;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The end of one machine (JVMS 5.7). The host goes on. */
public final class Termination {
  private static final int FRAMES_REPORTED = 12;

  private final Vm vm;
  private final List<Thread> watchers = new ArrayList<>();
  private volatile @Nullable Ending ending;

  public Termination(Vm vm) {
    this.vm = vm;
  }

  /**
   * Ends the machine, unless it has ended already. Any thread may call this, and it does not wait:
   * each of the machine's threads gets {@code Stopped} at its next poll, or when it next unblocks.
   */
  public synchronized void stop(Ending reason) {
    if (ending == null) {
      vm.safepoints.end();
      ending = reason;
      for (Thread watcher : watchers) {
        LockSupport.unpark(watcher);
      }
    }
  }

  /** Ends the machine from one of its running threads, which goes no further. */
  public void halt(VmThread thread, Ending reason) {
    stop(reason);
    // A collection that has begun must be over before this thread's frames unwind.
    thread.block();
    thread.unblock();
  }

  public boolean hasEnded() {
    return ending != null;
  }

  /** Why the machine ended. It must have. */
  public synchronized Ending ending() {
    return Objects.requireNonNull(ending);
  }

  /** Ends the machine because of a fault in Inlay itself, with a report that can be filed. */
  public void fail(@Nullable VmThread thread, Throwable fault) {
    fail(thread, "running", fault);
  }

  /** The same, with what the machine was doing, such as compiling a method. */
  public void fail(@Nullable VmThread thread, String activity, Throwable fault) {
    if (fault instanceof InternalError
        && String.valueOf(fault.getMessage()).contains("unsafe memory access")) {
      stop(
          Ending.of(
              Ending.Cause.FAILURE,
              "Error: the program used a mapped file beyond its end, or on a device that failed"));
      return;
    }
    StringBuilder report =
        new StringBuilder("inlay: internal error while " + activity + ": " + fault);
    StackTraceElement[] hostFrames = fault.getStackTrace();
    for (int i = 0; i < Math.min(hostFrames.length, FRAMES_REPORTED / 2); i++) {
      report.append("\n  in ").append(hostFrames[i]);
    }
    try {
      if (thread != null) {
        appendGuestFrames(thread, report);
      }
    } catch (RuntimeException e) {
      report.append("\n  (the guest's stack cannot be read)");
    }
    stop(Ending.of(Ending.Cause.FAILURE, report.toString()));
  }

  /** Parks the current thread for at most this long, or until the machine ends. */
  public void park(long nanos) {
    Thread current = Thread.currentThread();
    synchronized (this) {
      if (ending != null) {
        return;
      }
      watchers.add(current);
    }
    LockSupport.parkNanos(nanos);
    synchronized (this) {
      watchers.remove(current);
    }
  }

  private static void appendGuestFrames(VmThread thread, StringBuilder report) {
    StackCursor cursor = new StackCursor(thread);
    Location at = cursor.next();
    for (int i = 0; at != null && i < FRAMES_REPORTED; i++, at = cursor.next()) {
      report.append("\n  running ").append(at.method()).append(" at ").append(at.bci());
    }
  }
}
