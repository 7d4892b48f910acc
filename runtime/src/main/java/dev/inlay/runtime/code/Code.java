package dev.inlay.runtime.code;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/**
 * A way to run one method: its entry to the interpreter, its compiled form or a native.
 *
 * <p>Every argument and result is one {@code long}: a reference, a sign-extended int, a long, or
 * the raw bits of a float or double. The first three arguments are parameters of {@link #call}, so
 * that they travel in the host's registers; the caller puts any others in the callee's frame (see
 * {@link Frames}). A method that throws sets {@link VmThread#hasException} and returns.
 */
public abstract class Code {
  public static final int REGISTER_ARGUMENTS = 3;

  /** Runs the method in a new frame at {@code fp}, just above the caller's link word. */
  public abstract long call(VmThread thread, @Address long fp, long a0, long a1, long a2);

  /** Runs the method with all of its arguments already in the frame. */
  @ForceInline
  public final long callFromFrame(VmThread thread, @Address long fp) {
    return call(
        thread,
        fp,
        Memory.getLong(Frames.argument(fp, 0)),
        Memory.getLong(Frames.argument(fp, 1)),
        Memory.getLong(Frames.argument(fp, 2)));
  }
}
