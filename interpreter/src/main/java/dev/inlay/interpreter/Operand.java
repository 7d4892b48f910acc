package dev.inlay.interpreter;

import dev.inlay.runtime.methodarea.Kind;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the operand stack as the decoder sees it, and through {@code below} the whole stack.
 * A value is copied to the entry's own slot only when it must be; until then the entry names the
 * constant, or the local or lower entry, that has the same value.
 *
 * @param kind the value's computational type
 * @param slot the offset of the slot that holds the value, or {@link #CONSTANT}
 * @param bits the value of a constant
 * @param depth how many entries are below
 * @param below the next entry down
 */
public record Operand(Kind kind, int slot, long bits, int depth, @Nullable Operand below) {
  public static final int CONSTANT = -1;

  public boolean isConstant() {
    return slot == CONSTANT;
  }

  static boolean haveSameKinds(@Nullable Operand a, @Nullable Operand b) {
    Operand one = a;
    Operand other = b;
    while (one != null && other != null && one.kind == other.kind) {
      one = one.below;
      other = other.below;
    }
    return one == null && other == null;
  }

  /** The entries of a stack from the bottom up. */
  public static Operand[] entries(@Nullable Operand top) {
    Operand[] entries = new Operand[top == null ? 0 : top.depth + 1];
    for (Operand entry = top; entry != null; entry = entry.below) {
      entries[entry.depth] = entry;
    }
    return entries;
  }
}
