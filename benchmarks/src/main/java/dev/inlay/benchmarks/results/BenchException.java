package dev.inlay.benchmarks.results;

/** A problem that the user can put right, told in one line. */
public final class BenchException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes a message that names the cause. */
  public BenchException(String message) {
    super(message);
  }
}
