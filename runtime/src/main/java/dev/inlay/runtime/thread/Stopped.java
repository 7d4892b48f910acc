package dev.inlay.runtime.thread;

/**
 * Unwinds the host stack of a thread whose machine has ended. Guest frames handle only the
 * exceptions that their thread holds, so no {@code catch} or {@code finally} of a guest sees this.
 */
public final class Stopped extends Error {
  private static final long serialVersionUID = 1;

  public Stopped() {
    super(null, null, false, false);
  }
}
