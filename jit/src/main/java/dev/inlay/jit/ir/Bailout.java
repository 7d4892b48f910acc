package dev.inlay.jit.ir;

/** Ends a compilation. The method stays interpreted, and the message says why. */
public final class Bailout extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Bailout(String reason) {
    super(reason, null, false, false);
  }
}
