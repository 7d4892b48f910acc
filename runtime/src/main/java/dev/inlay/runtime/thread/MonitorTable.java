package dev.inlay.runtime.thread;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.IdTable;
import dev.inlay.runtime.methodarea.RootArea;
import java.util.concurrent.atomic.AtomicInteger;

/** The inflated monitors of one machine, by the ids that status words hold. */
public final class MonitorTable {
  private static final int HASH_STEP = 0x9e3779ba;
  private static final int LONGEST_BACKOFF = 10;

  public final RootArea objects = new RootArea();

  private final IdTable<Monitor> monitors = new IdTable<>();

  /** Odd numbers, apart from the threads' own hashes so that contention does not shift those. */
  private final AtomicInteger hashes = new AtomicInteger(1);

  /**
   * Whether a thread may keep the last object that it unlocked. It changes only while the world is
   * stopped, when no thread keeps any. Until then no thread inflates a lock that it does not own,
   * so a kept one is never inflated.
   */
  boolean allowsKeeping = true;

  private int contentions;
  private long collectionsToWait;

  /** Frees the kept locks for a thread that is about to wait for one. */
  void forbidKeeping(VmThread thread) {
    thread.vm.safepoints.stopTheWorld(thread);
    if (allowsKeeping) {
      allowsKeeping = false;
      collectionsToWait = 1L << Math.min(contentions++, LONGEST_BACKOFF);
    }
    thread.vm.safepoints.resumeTheWorld();
  }

  /**
   * Starts a collection. Contention that keeps coming back forbids keeping for longer each time.
   */
  public void noteCollection() {
    allowsKeeping |= --collectionsToWait == 0;
    deflateIdle();
  }

  /** Turns each monitor that no thread blocks or waits on back into a status word. */
  private void deflateIdle() {
    for (Monitor monitor : monitors.values()) {
      if (monitor.users.get() == 0) {
        long object = Memory.getLong(monitor.slot);
        int status = StatusWord.get(object);
        int state = monitor.isHeld() ? StatusWord.LOCKED : 0;
        StatusWord.replace(object, status, StatusWord.with(status, monitor.hash, state));
        monitors.remove(StatusWord.payload(status));
        objects.remove(monitor.slot);
      }
    }
  }

  Monitor of(int status) {
    return monitors.get(StatusWord.payload(status));
  }

  Monitor inflate(VmThread thread, @Ref long object) {
    int status = StatusWord.getVolatile(object);
    if (StatusWord.isInflated(status)) {
      return of(status);
    }
    int hash = Monitors.offerHash(thread, object, hashes.addAndGet(HASH_STEP));
    Monitor monitor = new Monitor(hash, objects.add(object));
    int id = monitors.add(monitor);
    for (; !StatusWord.isInflated(status); status = StatusWord.getVolatile(object)) {
      monitor.setHeld((status & StatusWord.LOCKED) != 0);
      int inflated = StatusWord.with(status, id, StatusWord.INFLATED | StatusWord.LOCKED);
      if (StatusWord.replace(object, status, inflated)) {
        return monitor;
      }
    }
    monitors.remove(id);
    objects.remove(monitor.slot);
    return of(status);
  }
}
