package dev.inlay.runtime.thread;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which one thread pauses: sleeping, parking, waiting and blocking on a monitor. All
 * rest on the host's parking, so each has a condition of its own and takes any wake-up as a hint.
 * The guest's interrupts are a field of its {@code Thread}, and never become host interrupts.
 */
public final class Parker {
  private static final long FOREVER = Long.MAX_VALUE;

  public final PauseTimes times = new PauseTimes();

  /** Whether the current wait was notified. The monitor's holder alone touches it. */
  boolean notified;

  /** Whether a notified wait may end, because the monitor is being unlocked. */
  volatile boolean signalled;

  private final VmThread thread;
  private final AtomicBoolean permit = new AtomicBoolean();
  private volatile @Nullable Thread host;
  private @Nullable Monitor monitor;
  private long blockedCount;
  private long waitedCount;

  Parker(VmThread thread) {
    this.thread = thread;
  }

  /** The host thread that runs this one, once it has started. */
  public @Nullable Thread host() {
    return host;
  }

  /** The object that the stopped thread is blocked on or waits on, or 0. */
  public @Ref long contendedObject() {
    return monitor == null ? 0 : Memory.getLong(monitor.slot);
  }

  public long blockedCount() {
    return blockedCount;
  }

  public long waitedCount() {
    return waitedCount;
  }

  public void sleep(long nanos) {
    long start = System.nanoTime();
    throwIfInterrupted("sleep interrupted");
    if (nanos == 0) {
      Thread.yield();
      return;
    }
    begin(ThreadStatus.SLEEPING);
    boolean timeLeft = true;
    while (timeLeft && !isInterrupted()) {
      timeLeft = pause(start, nanos);
    }
    setStatus(ThreadStatus.RUNNABLE);
    throwIfInterrupted("sleep interrupted");
  }

  /** {@code LockSupport.park}; a time of 0 has no limit, and a negative one has passed. */
  public void park(long nanos) {
    if (permit.getAndSet(false) || nanos < 0) {
      return;
    }
    long start = nanos == 0 ? 0 : System.nanoTime();
    begin(nanos == 0 ? ThreadStatus.PARKED : ThreadStatus.TIMED_PARKED);
    boolean timeLeft = true;
    while (timeLeft && !isInterrupted() && !permit.getAndSet(false)) {
      timeLeft = pause(start, nanos == 0 ? FOREVER : nanos);
    }
    setStatus(ThreadStatus.RUNNABLE);
  }

  public void unpark() {
    if (!permit.getAndSet(true)) {
      wake();
    }
  }

  /** Makes the thread look at its conditions again. */
  public void wake() {
    LockSupport.unpark(host);
  }

  void setHost(Thread host) {
    this.host = host;
  }

  /** Unlocks a monitor, and pauses until a signal, an interrupt or the end of the time. */
  void awaitNotification(Monitor held, long nanos) {
    long start = nanos == 0 ? 0 : System.nanoTime();
    notified = false;
    signalled = false;
    monitor = held;
    begin(nanos == 0 ? ThreadStatus.WAITING : ThreadStatus.TIMED_WAITING);
    held.unlock();
    boolean timeLeft = true;
    while (timeLeft && !signalled && !isInterrupted()) {
      timeLeft = pause(start, nanos == 0 ? FOREVER : nanos);
    }
    monitor = null;
  }

  /** Locks a monitor, counting as stopped while another thread holds it. */
  void lock(Monitor wanted) {
    if (!wanted.tryLock()) {
      monitor = wanted;
      blockedCount++;
      setStatus(ThreadStatus.BLOCKED);
      thread.block();
      acquire(wanted);
      thread.unblock();
      monitor = null;
    }
    setStatus(ThreadStatus.RUNNABLE);
  }

  void throwIfInterrupted(@Nullable String message) {
    if (isInterrupted()) {
      thread.vm.threads.fields().setInterrupted(thread.threadObject(), false);
      throw GuestException.of("InterruptedException", message);
    }
  }

  void setStatus(ThreadStatus status) {
    if (thread.vm.threads.timesPauses) {
      times.enter(status);
    }
    if (thread.threadObject() != 0) {
      thread.vm.threads.fields().setStatus(thread.threadObject(), status.bits);
    }
  }

  private void acquire(Monitor wanted) {
    while (!thread.vm.termination.hasEnded()) {
      try {
        wanted.acquireInterruptibly(1);
        return;
      } catch (InterruptedException ignored) {
        // Only the end of the machine ends this wait.
      }
    }
  }

  private void begin(ThreadStatus status) {
    waitedCount++;
    setStatus(status);
  }

  private boolean isInterrupted() {
    long object = thread.threadObject();
    return object != 0 && thread.vm.threads.fields().isInterrupted(object);
  }

  /** Parks the host thread once, or returns false if the time is over. */
  private boolean pause(long start, long nanos) {
    long left = nanos == FOREVER ? FOREVER : nanos - (System.nanoTime() - start);
    if (left <= 0) {
      return false;
    }
    thread.block();
    // A host interrupt would end every park at once.
    Thread.interrupted();
    if (nanos == FOREVER) {
      LockSupport.park();
    } else {
      LockSupport.parkNanos(left);
    }
    thread.unblock();
    return true;
  }
}
