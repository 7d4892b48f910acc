package dev.inlay.launcher;

import dev.inlay.runtime.boot.Ending;

/** The guest has ended, and will run nothing more. It still needs closing. */
public final class GuestStoppedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Why a guest ended. */
  public enum Reason {
    /** Its program finished, or it called {@code System.exit} or {@code Runtime.halt}. */
    EXIT,
    /** The host called {@link Guest#cancel}, or interrupted a thread that waited for the guest. */
    CANCELLED,
    /** It reached its limit of wall time. */
    TIME_LIMIT,
    /** It reached its limit of instructions. */
    INSTRUCTION_LIMIT,
    /** The host closed it. */
    CLOSED,
    /** It could not start, or Inlay itself failed; the message has the report. */
    FAILURE
  }

  private final Reason reason;
  private final int exitStatus;

  GuestStoppedException(Ending ending) {
    super(ending.message());
    this.reason = Reason.valueOf(ending.cause().name());
    this.exitStatus = ending.status();
  }

  public Reason reason() {
    return reason;
  }

  /** The status that the guest exited with, or 1 if it did not end by itself. */
  public int exitStatus() {
    return exitStatus;
  }
}
