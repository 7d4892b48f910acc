package dev.inlay.interpreter;

import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** What the interpreter tells a compiler. No method of it may collect or throw. */
public interface Tiering {
  /** Keeps every method interpreted. */
  Tiering NONE = new Tiering() {};

  /** A method is about to run for the first time. */
  default void methodPrepared(VmThread thread, InterpretedMethod method) {}

  /** A method's invocation count has risen by another period. */
  default void methodCounted(VmThread thread, InterpretedMethod method) {}

  /**
   * A loop's back-edge count has risen by another period.
   *
   * @return code that takes over the running frame at this loop header, if there is any
   */
  default @Nullable Code loopCounted(VmThread thread, InterpretedMethod method, int header) {
    return null;
  }
}
