package dev.inlay.launcher;

/** The host asked for something that the guest does not have, or gave a value that does not fit. */
final class Misuse extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  Misuse(String message) {
    super(message);
  }
}
