package dev.inlay.runtime.thread;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The monitors' part of an object's status word.
 *
 * <pre>
 *   31             4 3   2 1 0
 *   | identity hash | age | 0 0 |   unlocked; a hash of 0 is not yet chosen
 *   | identity hash | age | 0 1 |   locked by the thread whose {@link LockStack} holds the object
 *   | monitor id    | age | 1 1 |   inflated: the {@link Monitor} has the lock and the hash
 * </pre>
 */
final class StatusWord {
  static final int LOCKED = 1;
  static final int INFLATED = 2;
  static final int PAYLOAD_SHIFT = 4;

  private StatusWord() {}

  @ForceInline
  static int get(@Ref long object) {
    return Memory.getInt(object + ObjectLayout.STATUS_OFFSET);
  }

  @ForceInline
  static int getVolatile(@Ref long object) {
    return Memory.getIntVolatile(object + ObjectLayout.STATUS_OFFSET);
  }

  @ForceInline
  static boolean replace(@Ref long object, int expected, int status) {
    return Memory.compareAndSetInt(object + ObjectLayout.STATUS_OFFSET, expected, status);
  }

  @ForceInline
  static boolean isInflated(int status) {
    return (status & INFLATED) != 0;
  }

  @ForceInline
  static int payload(int status) {
    return status >>> PAYLOAD_SHIFT;
  }

  /** A word with the age of {@code status} and the rest as given. */
  static int with(int status, int payload, int state) {
    return payload << PAYLOAD_SHIFT | (status & ObjectLayout.AGE_MASK) | state;
  }
}
