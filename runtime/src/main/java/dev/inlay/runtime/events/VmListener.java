package dev.inlay.runtime.events;

import dev.inlay.runtime.heap.CollectionEvent;
import dev.inlay.runtime.methodarea.VmMethod;

/**
 * Hears what the compiler and the collector do. Calls come from any of the machine's threads, at
 * once, and may hold the others up: a listener is quick, throws nothing and does not call the
 * guest.
 */
public interface VmListener {
  default void compiled(Compilation compilation) {}

  /** The compiler has given up on a method, which stays interpreted. */
  default void notCompiled(VmMethod method, String reason) {}

  /** A program that often catches exceptions sends millions of these a second. */
  default void deoptimized(Deoptimization deoptimization) {}

  /** Code has been dropped, because its guesses kept failing or a class that it names is gone. */
  default void discarded(CodeName code) {}

  /** Called while the world is still stopped. */
  default void collected(CollectionEvent collection) {}
}
