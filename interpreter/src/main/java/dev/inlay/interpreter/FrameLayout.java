package dev.inlay.interpreter;

import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.methodarea.Signature;
import java.util.Arrays;

/**
 * Where an interpreted frame keeps things (JVMS 2.6), as byte offsets from fp.
 *
 * <pre>
 *   | frame map id | arguments | other locals | operand stack | lock | link word |
 * </pre>
 *
 * <p>A value of any type takes one slot, so the locals are renumbered to put the arguments side by
 * side, as the caller passes them.
 */
public final class FrameLayout {
  /** Room for a call's appendix or void result, and for the copy that {@code swap} makes. */
  private static final int SPARE_STACK = 2;

  private final int[] parameterSlots;
  private final int stackStart;
  private final int size;

  FrameLayout(Signature signature, CodeAttribute code) {
    int arguments = signature.arguments().size();
    int[] slots = new int[arguments * 2];
    int local = 0;
    int secondHalf = arguments;
    for (int i = 0; i < arguments; i++) {
      slots[local++] = i;
      if (signature.arguments().get(i).isWide()) {
        slots[local++] = secondHalf++;
      }
    }
    this.parameterSlots = Arrays.copyOf(slots, local);
    this.stackStart = 1 + Math.max(code.maxLocals(), local);
    this.size = (stackStart + code.maxStack() + SPARE_STACK + 2) * Frames.SLOT;
  }

  public int local(int index) {
    return (1 + (index < parameterSlots.length ? parameterSlots[index] : index)) * Frames.SLOT;
  }

  /** The slot that belongs to the operand stack's entry at this depth, counting from 0. */
  public int stack(int depth) {
    return (stackStart + depth) * Frames.SLOT;
  }

  /** The slot for the object that a synchronized method has locked. */
  public int lock() {
    return size - 2 * Frames.SLOT;
  }

  public int size() {
    return size;
  }

  boolean isOnStack(int offset) {
    return offset >= stack(0);
  }
}
