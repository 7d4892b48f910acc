package dev.inlay.runtime.boot;

import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.thread.VmThread;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The end of one machine (JVMS 5.7). The host goes on. */
public final class Termination {
  private static final int FAILURE = 1;
  private static final int FRAMES_REPORTED = 12;

  private final CountDownLatch ended = new CountDownLatch(1);
  private int status;

  /** Stops every guest thread for good, this one included. */
  public void halt(VmThread thread, int exitStatus) {
    thread.vm.safepoints.stopTheWorld(thread);
    end(exitStatus);
    while (true) {
      LockSupport.park();
      Thread.interrupted();
    }
  }

  /** Ends the machine because of a fault in Inlay itself, with a report that can be filed. */
  public void fail(@Nullable VmThread thread, Throwable fault) {
    fail(thread, "running", fault);
  }

  /** The same, with what the machine was doing, such as compiling a method. */
  public void fail(@Nullable VmThread thread, String activity, Throwable fault) {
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
    abort(report.toString());
  }

  /** Ends the machine with a message and a status of failure. */
  void abort(String message) {
    System.err.println(message);
    end(FAILURE);
  }

  /** Waits for the machine to end, and returns its exit status. */
  int await() throws InterruptedException {
    ended.await();
    synchronized (this) {
      return status;
    }
  }

  private synchronized void end(int exitStatus) {
    if (ended.getCount() > 0) {
      status = exitStatus;
      ended.countDown();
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
