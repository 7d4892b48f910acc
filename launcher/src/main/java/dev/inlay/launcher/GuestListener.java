package dev.inlay.launcher;

import java.time.Duration;

/**
 * Hears of a guest's compilations and collections. Calls come from any of the guest's threads and
 * hold it up, so a listener is quick, throws nothing and does not call the guest.
 */
public interface GuestListener {
  /** A method, named like {@code java.lang.String.hashCode()I}, or a loop in it was compiled. */
  default void compiled(String method, Duration time) {}

  /** A compiled frame went back to the interpreter, for a reason such as {@code exception}. */
  default void deoptimized(String method, String reason) {}

  /** The heap was collected, whole or only its youngest part. The sizes are the bytes in use. */
  default void collected(boolean full, long before, long after, Duration pause) {}
}
