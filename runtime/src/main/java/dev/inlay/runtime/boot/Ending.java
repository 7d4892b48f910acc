package dev.inlay.runtime.boot;

/**
 * Why a machine ended.
 *
 * @param status the exit status that a process would have
 * @param message the cause, in words for a user
 */
public record Ending(Cause cause, int status, String message) {
  /** The kinds of ending. The guest chooses only the first. */
  public enum Cause {
    EXIT,
    CANCELLED,
    TIME_LIMIT,
    INSTRUCTION_LIMIT,
    CLOSED,
    FAILURE
  }

  public static Ending exit(int status) {
    return new Ending(Cause.EXIT, status, "the guest exited with status " + status);
  }

  /** An ending that the guest did not choose. */
  public static Ending of(Cause cause, String message) {
    return new Ending(cause, 1, message);
  }
}
