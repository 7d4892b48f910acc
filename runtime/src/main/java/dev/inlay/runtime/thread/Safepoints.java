package dev.inlay.runtime.thread;

import dev.inlay.runtime.memory.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Stops all threads at points where their frames are described. A thread is either running or
 * blocked. The stopper first asks every thread to stop and then reads its state; a thread first
 * changes its state and then reads the request. Both are volatile, so one always sees the other.
 */
public final class Safepoints {
  /** How often the stopper looks before it parks: a running thread arrives within microseconds. */
  private static final int SPINS = 500;

  private final List<VmThread> threads = new CopyOnWriteArrayList<>();
  private final Object lock = new Object();

  /** The threads that would run if the world were not stopped. */
  private final List<VmThread> held = new ArrayList<>();

  /** The host thread that has stopped the world, or is doing so. */
  private volatile @Nullable Thread stopper;

  private long resumptions;

  /** Whether the machine has ended. Its threads are then asked to stop for good. */
  private boolean ended;

  /** The attached threads. One that is added while the world is stopped has no frames yet. */
  public List<VmThread> threads() {
    return threads;
  }

  /**
   * Makes a new thread's roots known, unless the machine has ended. It stays blocked until it calls
   * {@code unblock}.
   */
  public boolean attach(VmThread thread) {
    synchronized (lock) {
      if (stopper != null) {
        thread.stackLimit = 0;
      }
      return !ended && threads.add(thread);
    }
  }

  /** Removes the current, running thread and frees its stack. */
  public void detach(VmThread thread) {
    if (thread.isCounting) {
      thread.vm.meter.report(thread);
    }
    Monitors.releaseKept(thread);
    thread.vm.heap.retire(thread);
    threads.remove(thread);
    thread.blocked = true;
    arrived();
    Memory.free(thread.stackBottom);
    thread.locks.free();
  }

  /**
   * From now on, a thread that polls or unblocks gets {@link Stopped}, once no other has the world
   * stopped.
   */
  public void end() {
    synchronized (lock) {
      ended = true;
      for (VmThread thread : threads) {
        thread.stackLimit = 0;
      }
      if (stopper == null) {
        // No stop will follow that would wake the suspended threads.
        resumeTheWorld();
      }
    }
  }

  /** Returns once every other thread is blocked. Another thread's safepoint may come first. */
  public void stopTheWorld(VmThread self) {
    Monitors.releaseKept(self);
    synchronized (lock) {
      while (stopper != null) {
        awaitResumption(self);
      }
      throwIfEnded();
      stopper = Thread.currentThread();
      for (VmThread thread : threads) {
        if (thread != self) {
          thread.stackLimit = 0;
        }
      }
    }
    for (VmThread thread : threads) {
      for (int tries = 0; thread != self && !thread.blocked; tries++) {
        if (tries < SPINS) {
          Thread.onSpinWait();
        } else {
          LockSupport.park();
        }
      }
    }
  }

  public void resumeTheWorld() {
    synchronized (lock) {
      stopper = null;
      resumptions++;
      for (VmThread thread : threads) {
        release(thread);
      }
      // They count as running at once, so that one stop after another cannot starve them.
      for (VmThread thread : held) {
        thread.blocked = false;
      }
      held.clear();
      lock.notifyAll();
    }
  }

  /** Lets a thread pass its polls, unless it still has a reason to stop at them. */
  void release(VmThread thread) {
    synchronized (lock) {
      boolean asked =
          ended || stopper != null || thread.suspended || thread.hasAsynchronousException;
      thread.stackLimit = asked ? 0 : thread.stackEnd;
    }
  }

  void arrived() {
    LockSupport.unpark(stopper);
  }

  void awaitResumption(VmThread thread) {
    synchronized (lock) {
      // Before the end, a thread that was held has its turn even if another stop has begun.
      if (stopper != null) {
        hold(thread);
      }
      while (ended ? stopper != null : thread.suspended) {
        hold(thread);
      }
      throwIfEnded();
    }
  }

  /** Waits for the end of the current or next stop. */
  private void hold(VmThread thread) {
    held.add(thread);
    thread.blocked = true;
    arrived();
    boolean interrupted = false;
    for (long seen = resumptions; resumptions == seen; ) {
      try {
        lock.wait();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void throwIfEnded() {
    if (ended) {
      throw new Stopped();
    }
  }
}
