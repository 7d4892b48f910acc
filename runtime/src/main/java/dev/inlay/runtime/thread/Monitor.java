package dev.inlay.runtime.thread;

import dev.inlay.runtime.memory.Address;
import java.util.ArrayDeque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import org.jspecify.annotations.Nullable;

/**
 * The queues of an object that threads contend for or wait on. It knows whether it is held, but not
 * by whom: that is in the owner's {@link LockStack}.
 */
@SuppressWarnings("serial")
final class Monitor extends AbstractQueuedSynchronizer {
  final int hash;

  /** The root slot that holds the object. */
  final @Address long slot;

  /** How many threads are blocked on this monitor or wait on it. With none, it can be deflated. */
  final AtomicInteger users = new AtomicInteger();

  // Only the holder touches these two.
  private final ArrayDeque<VmThread> waitSet = new ArrayDeque<>(0);
  private final ArrayDeque<VmThread> notified = new ArrayDeque<>(0);

  Monitor(int hash, @Address long slot) {
    this.hash = hash;
    this.slot = slot;
  }

  boolean isHeld() {
    return getState() != 0;
  }

  /** Takes over the state of the status word, before any other thread can see this monitor. */
  void setHeld(boolean held) {
    setState(held ? 1 : 0);
  }

  boolean tryLock() {
    return getState() == 0 && compareAndSetState(0, 1);
  }

  /** Unlocks. A notified thread is woken only now, when it has a chance to get the lock. */
  void unlock() {
    VmThread next = notified.poll();
    if (next != null) {
      next.parker.signalled = true;
    }
    release(1);
    if (next != null) {
      next.parker.wake();
    }
  }

  void addWaiter(VmThread thread) {
    waitSet.add(thread);
  }

  /** Forgets a waiter that has the lock again, and tells whether it was notified. */
  boolean removeWaiter(VmThread thread) {
    if (thread.parker.notified) {
      if (!thread.parker.signalled) {
        notified.remove(thread);
      }
      return true;
    }
    waitSet.remove(thread);
    return false;
  }

  /** Notifies the longest waiter and returns it, if there is one. */
  @Nullable VmThread notifyFirst() {
    VmThread thread = waitSet.poll();
    if (thread != null) {
      thread.parker.notified = true;
      notified.add(thread);
    }
    return thread;
  }

  @Override
  protected boolean tryAcquire(int unused) {
    return tryLock();
  }

  @Override
  protected boolean tryRelease(int unused) {
    setState(0);
    return true;
  }
}
