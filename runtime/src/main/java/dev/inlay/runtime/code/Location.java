package dev.inlay.runtime.code;

import dev.inlay.runtime.methodarea.VmMethod;
import org.jspecify.annotations.Nullable;

/**
 * A point in a guest method.
 *
 * @param method the method that runs
 * @param bci the offset in its class file's bytecode, or {@link #NATIVE}
 * @param caller the call that this method was inlined into, within the same frame
 */
public record Location(VmMethod method, int bci, @Nullable Location caller) {
  public static final int NATIVE = -1;
}
