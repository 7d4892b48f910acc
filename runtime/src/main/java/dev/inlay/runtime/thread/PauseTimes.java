package dev.inlay.runtime.thread;

import java.util.concurrent.TimeUnit;

/** How long a thread has been blocked and has waited, while the guest has that measured. */
public final class PauseTimes {
  private ThreadStatus status = ThreadStatus.RUNNABLE;
  private long since;
  private long blockedNanos;
  private long waitedNanos;

  PauseTimes() {}

  public synchronized void reset() {
    status = ThreadStatus.RUNNABLE;
    blockedNanos = 0;
    waitedNanos = 0;
  }

  synchronized long blockedMillis() {
    enter(status);
    return TimeUnit.NANOSECONDS.toMillis(blockedNanos);
  }

  synchronized long waitedMillis() {
    enter(status);
    return TimeUnit.NANOSECONDS.toMillis(waitedNanos);
  }

  synchronized void enter(ThreadStatus next) {
    long now = System.nanoTime();
    if (status == ThreadStatus.BLOCKED) {
      blockedNanos += now - since;
    } else if (status != ThreadStatus.RUNNABLE) {
      waitedNanos += now - since;
    }
    status = next;
    since = now;
  }
}
