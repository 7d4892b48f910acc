package dev.inlay.runtime.thread;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.ForceInline;

/**
 * Locking, waiting and identity hashes (JVMS 2.11.10, JLS 17.2). The {@code try} methods are for
 * compiled code to inline: they never block, collect or throw. No object here may be null.
 */
public final class Monitors {
  /** A thread pauses twice as long after each try, up to this many times, and then parks. */
  private static final int LONGEST_PAUSE = 64;

  private Monitors() {}

  @ForceInline
  public static boolean tryEnter(VmThread thread, @Ref long object) {
    LockStack locks = thread.locks;
    if (locks.isFull()) {
      return false;
    }
    if (locks.kept == object) {
      locks.kept = 0;
      locks.push(object, true);
      return true;
    }
    int status = StatusWord.get(object);
    boolean free = (status & StatusWord.LOCKED) == 0;
    if (free
        ? !StatusWord.replace(object, status, status | StatusWord.LOCKED)
        : locks.peek() != object) {
      return false;
    }
    locks.push(object, free);
    return true;
  }

  @ForceInline
  public static boolean tryExit(VmThread thread, @Ref long object) {
    LockStack locks = thread.locks;
    if (locks.peek() != object || (locks.isTopOutermost() && !tryLeave(thread, object))) {
      return false;
    }
    locks.pop();
    return true;
  }

  /** Unlocks for good the object that a thread has kept. Every thread does so before it stops. */
  @ForceInline
  public static void releaseKept(VmThread thread) {
    long kept = thread.locks.kept;
    if (kept != 0) {
      thread.locks.kept = 0;
      Memory.getAndAddInt(kept + ObjectLayout.STATUS_OFFSET, -StatusWord.LOCKED);
    }
  }

  /** The identity hash, or 0 if that takes {@link #identityHash}. */
  @ForceInline
  public static int tryIdentityHash(@Ref long object) {
    int status = StatusWord.get(object);
    return StatusWord.isInflated(status) ? 0 : StatusWord.payload(status);
  }

  /** Whether the status word holds all there is to an object's monitor, and no thread owns it. */
  public static boolean isPlain(@Ref long object) {
    return (StatusWord.get(object) & (StatusWord.LOCKED | StatusWord.INFLATED)) == 0;
  }

  /** The identity hash, chosen now if need be. It never blocks, collects or throws. */
  @DontInline
  public static int identityHash(VmThread thread, @Ref long object) {
    int hash = offerHash(thread, object, 0);
    while (hash == 0) {
      // Xorshift: successive hashes share no pattern that would crowd a table.
      int seed = thread.hashSeed;
      seed ^= seed << 13;
      seed ^= seed >>> 17;
      seed ^= seed << 5;
      thread.hashSeed = seed;
      hash = offerHash(thread, object, seed);
    }
    return hash;
  }

  /** Gives an object a hash from these bits, unless it has one. Returns its hash, or 0 for none. */
  static int offerHash(VmThread thread, @Ref long object, int bits) {
    while (true) {
      int status = StatusWord.getVolatile(object);
      if (StatusWord.isInflated(status)) {
        return thread.vm.monitors.of(status).hash;
      }
      int hashed =
          StatusWord.payload(status) != 0 ? status : status | bits << StatusWord.PAYLOAD_SHIFT;
      if (hashed == status || StatusWord.replace(object, status, hashed)) {
        return StatusWord.payload(hashed);
      }
    }
  }

  /** Locks an object. It may block, after which raw references are stale. */
  public static void enter(VmThread thread, @Ref long object) {
    if (!tryEnter(thread, object)) {
      enterSlowly(thread, object);
    }
  }

  /** Unlocks an object. It never blocks or collects. */
  public static void exit(VmThread thread, @Ref long object) {
    if (!tryExit(thread, object)) {
      checkOwner(thread, object);
      if (thread.locks.remove(object)) {
        unlock(thread, object);
      }
    }
  }

  /** Unlocks whatever a thread still holds as it ends. */
  static void exitAll(VmThread thread) {
    while (thread.locks.peek() != 0) {
      exit(thread, thread.locks.peek());
    }
  }

  /** {@code Object.wait}; a time of 0 has no limit. */
  public static void await(VmThread thread, @Ref long object, long nanos) {
    checkOwner(thread, object);
    Parker parker = thread.parker;
    parker.throwIfInterrupted(null);
    Monitor monitor = thread.vm.monitors.inflate(thread, object);
    monitor.users.incrementAndGet();
    monitor.addWaiter(thread);
    parker.awaitNotification(monitor, nanos);
    parker.lock(monitor);
    monitor.users.decrementAndGet();
    if (!monitor.removeWaiter(thread)) {
      parker.throwIfInterrupted(null);
    }
  }

  /** {@code Object.notify} and {@code notifyAll}. It never blocks or collects. */
  public static void notifyWaiters(VmThread thread, @Ref long object, boolean all) {
    checkOwner(thread, object);
    int status = StatusWord.getVolatile(object);
    if (StatusWord.isInflated(status)) {
      Monitor monitor = thread.vm.monitors.of(status);
      VmThread waiter = monitor.notifyFirst();
      while (waiter != null) {
        waiter.parker.setStatus(ThreadStatus.BLOCKED);
        waiter = all ? monitor.notifyFirst() : null;
      }
    }
  }

  @DontInline
  private static void enterSlowly(VmThread thread, @Ref long object) {
    LockStack locks = thread.locks;
    locks.makeRoom();
    releaseKept(thread);
    if (locks.contains(object)) {
      locks.push(object, false);
      return;
    }
    for (int pause = 1; pause <= LONGEST_PAUSE; pause *= 2) {
      int status = StatusWord.getVolatile(object);
      if (StatusWord.isInflated(status)
          ? thread.vm.monitors.of(status).tryLock()
          : (status & StatusWord.LOCKED) == 0
              && StatusWord.replace(object, status, status | StatusWord.LOCKED)) {
        locks.push(object, true);
        return;
      }
      // Each try takes the lock's cache line from its owner, and slows the thread that we wait for.
      for (int spin = 0; spin < pause; spin++) {
        Thread.onSpinWait();
      }
    }
    if (thread.vm.monitors.allowsKeeping
        && !StatusWord.isInflated(StatusWord.getVolatile(object))) {
      try (HandleScope scope = thread.handleScope()) {
        Handle wanted = scope.handle(object);
        thread.vm.monitors.forbidKeeping(thread);
        enter(thread, wanted.get());
        return;
      }
    }
    Monitor monitor = thread.vm.monitors.inflate(thread, object);
    monitor.users.incrementAndGet();
    thread.parker.lock(monitor);
    locks.push(Memory.getLong(monitor.slot), true);
    monitor.users.decrementAndGet();
  }

  /** The object that a thread unlocks is often the next that it locks, so it keeps it if it may. */
  @ForceInline
  private static boolean tryLeave(VmThread thread, @Ref long object) {
    if (!thread.vm.monitors.allowsKeeping) {
      return tryUnlock(object);
    } else if (StatusWord.isInflated(StatusWord.get(object))) {
      return false;
    }
    releaseKept(thread);
    thread.locks.kept = object;
    return true;
  }

  @ForceInline
  private static boolean tryUnlock(@Ref long object) {
    int status = StatusWord.get(object);
    return !StatusWord.isInflated(status)
        && StatusWord.replace(object, status, status - StatusWord.LOCKED);
  }

  private static void unlock(VmThread thread, @Ref long object) {
    while (!tryUnlock(object)) {
      int status = StatusWord.getVolatile(object);
      if (StatusWord.isInflated(status)) {
        thread.vm.monitors.of(status).unlock();
        return;
      }
    }
  }

  private static void checkOwner(VmThread thread, @Ref long object) {
    if (!thread.locks.contains(object)) {
      throw GuestException.of("IllegalMonitorStateException", "current thread is not owner");
    }
  }
}
