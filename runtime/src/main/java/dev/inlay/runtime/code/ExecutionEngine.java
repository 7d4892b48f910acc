package dev.inlay.runtime.code;

import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.thread.VmThread;

/** What the runtime needs from the tiers. */
public interface ExecutionEngine {
  /**
   * Prepares a method that has bytecode for its first call. The arguments of that call are not yet
   * roots, so this must neither allocate in the guest heap nor stop for a collection.
   */
  Code prepare(VmThread thread, VmMethod method);
}
