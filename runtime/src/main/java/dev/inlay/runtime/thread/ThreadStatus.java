package dev.inlay.runtime.thread;

/** What a thread is doing, with the JVM TI state bits that {@code Thread.threadStatus} holds. */
public enum ThreadStatus {
  RUNNABLE(0x005),
  SLEEPING(0x0e1),
  WAITING(0x191),
  TIMED_WAITING(0x1a1),
  PARKED(0x291),
  TIMED_PARKED(0x2a1),
  BLOCKED(0x401),
  TERMINATED(0x002);

  public final int bits;

  ThreadStatus(int bits) {
    this.bits = bits;
  }
}
