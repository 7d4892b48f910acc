package dev.inlay.launcher;

import org.jspecify.annotations.Nullable;

/**
 * A throwable that left the guest's code; the guest goes on. The message is the throwable's class
 * and its own message. The stack trace has the guest's frames, and the cause is the guest's cause.
 */
public final class GuestThrownException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient GuestObject throwable;
  private final String className;

  GuestThrownException(GuestObject throwable, @Nullable String message, StackTraceElement[] trace) {
    super(throwable.className() + (message == null ? "" : ": " + message));
    this.throwable = throwable;
    this.className = throwable.className();
    setStackTrace(trace);
  }

  /** The name of the throwable's class, such as {@code java.io.IOException}. */
  public String className() {
    return className;
  }

  /** The throwable itself. */
  public GuestObject throwable() {
    return throwable;
  }
}
