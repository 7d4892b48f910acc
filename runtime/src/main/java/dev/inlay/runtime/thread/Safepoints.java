package dev.inlay.runtime.thread;

import dev.inlay.runtime.memory.Memory;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Stops all threads at points where their frames are described. A thread is either running or
 * blocked. The stopper first asks every thread to stop and then reads its state; a thread first
 * changes its state and then reads the request. Both are volatile, so one always sees the other.
 */
public final class Safepoints {
  private final List<VmThread> threads = new CopyOnWriteArrayList<>();
  private final Object lock = new Object();
  private @Nullable VmThread stopper;

  /** The attached threads. The list is stable while the world is stopped. */
  public List<VmThread> threads() {
    return threads;
  }

  /** Makes a new thread's roots known. It stays blocked until it calls {@code unblock}. */
  public void attach(VmThread thread) {
    synchronized (lock) {
      if (stopper != null) {
        thread.stackLimit = 0;
      }
      threads.add(thread);
    }
  }

  /** Removes the current, running thread and frees its stack. */
  public void detach(VmThread thread) {
    thread.vm.heap.retire(thread);
    synchronized (lock) {
      threads.remove(thread);
      lock.notifyAll();
    }
    Memory.free(thread.stackBottom);
    thread.locks.free();
  }

  /** Returns once every other thread is blocked. Another thread's safepoint may come first. */
  public void stopTheWorld(VmThread self) {
    synchronized (lock) {
      awaitResumption(self);
      stopper = self;
      for (VmThread thread : threads) {
        if (thread != self) {
          thread.stackLimit = 0;
        }
      }
      boolean interrupted = false;
      while (anyRunning(self)) {
        interrupted |= await();
      }
      restoreInterrupt(interrupted);
    }
  }

  public void resumeTheWorld() {
    synchronized (lock) {
      stopper = null;
      for (VmThread thread : threads) {
        thread.stackLimit = thread.stackEnd;
      }
      lock.notifyAll();
    }
  }

  void arrived() {
    synchronized (lock) {
      lock.notifyAll();
    }
  }

  void awaitResumption(VmThread thread) {
    synchronized (lock) {
      if (stopper == null) {
        return;
      }
      thread.blocked = true;
      lock.notifyAll();
      boolean interrupted = false;
      while (stopper != null) {
        interrupted |= await();
      }
      thread.blocked = false;
      restoreInterrupt(interrupted);
    }
  }

  private boolean anyRunning(VmThread self) {
    for (VmThread thread : threads) {
      if (thread != self && !thread.blocked) {
        return true;
      }
    }
    return false;
  }

  @SuppressWarnings("WaitNotInLoop") // Both callers loop.
  private boolean await() {
    try {
      lock.wait();
      return false;
    } catch (InterruptedException e) {
      return true;
    }
  }

  private static void restoreInterrupt(boolean interrupted) {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
