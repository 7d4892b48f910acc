package dev.inlay.runtime;

/** State of one machine's natives that holds something which the host would not collect. */
public interface Service {
  /** Ends the waits that an interrupt does not. The machine's threads may still be running. */
  default void wakeThreads() {}

  /** Gives everything back. The machine has no threads left. */
  void release();
}
