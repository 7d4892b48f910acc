package dev.inlay.runtime.code;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The layout that all frames share (JVMS 2.6). Stacks grow upwards, in 8-byte slots.
 *
 * <pre>
 *   fp + size      the callee's frame
 *   fp + size - 8  link word: frame map id (high half), position in that code (low half)
 *                  locals, operand stack or spilled references, as the frame map says
 *   fp + 8         the arguments, one slot each, on entry
 *   fp             free for the code's own use
 * </pre>
 *
 * <p>The link word plays the part of a return address and holds the frame's pc. Code writes it
 * before anything that may call, collect or throw, and the stack is walked from link to link.
 */
public final class Frames {
  public static final int SLOT = 8;

  /** How far code may write past the stack limit unchecked: a small frame and 256 arguments. */
  public static final int HEADROOM = 8192;

  private Frames() {}

  @ForceInline
  public static @Address long argument(@Address long fp, int index) {
    return fp + SLOT + (long) index * SLOT;
  }

  @ForceInline
  public static void storeArguments(@Address long fp, long a0, long a1, long a2) {
    Memory.putLong(argument(fp, 0), a0);
    Memory.putLong(argument(fp, 1), a1);
    Memory.putLong(argument(fp, 2), a2);
  }

  @ForceInline
  public static long link(int frameMapId, int position) {
    return (long) frameMapId << 32 | position;
  }

  public static int frameMapId(long link) {
    return (int) (link >>> 32);
  }

  public static int position(long link) {
    return (int) link;
  }
}
