package dev.inlay.runtime;

import dev.inlay.runtime.memory.Ref;
import org.jspecify.annotations.Nullable;

/**
 * A guest exception on its way through host code. It either names an exception that is yet to be
 * created, so that throwing touches no heap and is safe under a host lock, or stands for the
 * throwable that the thread already holds. Guest frames never see it: they test {@code
 * VmThread.hasException} after each call.
 */
public final class GuestException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final @Nullable String className;

  /** Names a boot class, in internal form, that has a constructor taking a message. */
  public GuestException(String className, @Nullable String message) {
    super(message, null, false, false);
    this.className = className;
  }

  private GuestException() {
    super(null, null, false, false);
    this.className = null;
  }

  /** Stands for the throwable that the current thread holds. */
  public static GuestException pending() {
    return new GuestException();
  }

  /** An exception of {@code java.lang}, by its simple name. */
  public static GuestException of(String simpleName, @Nullable String message) {
    return new GuestException("java/lang/" + simpleName, message);
  }

  public static GuestException nullPointer() {
    return of("NullPointerException", null);
  }

  /** The null check of a guest's reference. */
  public static @Ref long nonNull(@Ref long object) {
    if (object == 0) {
      throw nullPointer();
    }
    return object;
  }

  /** The class of the exception to create, or null if the thread already holds it. */
  public @Nullable String className() {
    return className;
  }
}
