package dev.inlay.runtime.events;

import dev.inlay.runtime.methodarea.VmMethod;

/**
 * Names a piece of compiled code.
 *
 * @param loop the bytecode offset of the loop where it takes over a frame, or {@link #WHOLE_METHOD}
 */
public record CodeName(VmMethod method, int loop) {
  public static final int WHOLE_METHOD = -1;

  @Override
  public String toString() {
    return loop == WHOLE_METHOD ? method.toString() : method + " from loop at " + loop;
  }
}
