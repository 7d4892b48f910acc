package dev.inlay.interpreter;

import dev.inlay.runtime.methodarea.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The decoder's model of the operand stack (JVMS 2.6.2). It emits the few moves that folding cannot
 * avoid. An entry names only a constant, a local, or a stack slot no higher than its own.
 */
final class OperandStack {
  private final FrameLayout layout;
  private final InstructionBuffer out;

  @Nullable Operand top;

  OperandStack(FrameLayout layout, InstructionBuffer out) {
    this.layout = layout;
    this.out = out;
  }

  int depth() {
    return top == null ? 0 : top.depth() + 1;
  }

  void push(Kind kind, int slot, long bits) {
    top = new Operand(kind.computational(), slot, bits, depth(), top);
  }

  void pushConstant(Kind kind, long bits) {
    push(kind, Operand.CONSTANT, bits);
  }

  /** Pushes an entry whose value an instruction is about to write, and returns its slot. */
  int pushResult(Kind kind) {
    int slot = layout.stack(depth());
    push(kind, slot, 0);
    return slot;
  }

  Operand peek() {
    return Objects.requireNonNull(top);
  }

  Operand pop() {
    Operand popped = peek();
    top = popped.below();
    return popped;
  }

  /** Pops an entry, and returns a slot that holds its value. */
  int popSlot() {
    return slotOf(pop());
  }

  int slotOf(Operand operand) {
    return operand.isConstant() ? move(operand, layout.stack(operand.depth())) : operand.slot();
  }

  /** Pops the entries that make up this many words, and returns them from the bottom up. */
  List<Operand> popWords(int words) {
    List<Operand> popped = new ArrayList<>(2);
    for (int left = words; left > 0; left -= popped.get(0).kind().isWide() ? 2 : 1) {
      popped.add(0, pop());
    }
    return popped;
  }

  /** Copies the top {@code words} words to below the {@code skipped} words under them. */
  void duplicate(int words, int skipped) {
    List<Operand> copied = popWords(words);
    List<Operand> order = new ArrayList<>(copied);
    order.addAll(popWords(skipped));
    order.addAll(copied);
    int[] slots = new int[order.size()];
    // From the top down, so that no move overwrites a slot that a later one reads.
    for (int i = slots.length - 1; i >= 0; i--) {
      Operand operand = order.get(i);
      slots[i] = operand.slot();
      if (skipped > 0 && layout.isOnStack(operand.slot())) {
        int from = i < copied.size() ? slots[slots.length - copied.size() + i] : operand.slot();
        slots[i] = layout.stack(depth() + i);
        out.add(Op.word(Op.MOVE, 0, 0), slots[i], from, Op.SIZE);
      }
    }
    for (int i = 0; i < slots.length; i++) {
      push(order.get(i).kind(), slots[i], order.get(i).bits());
    }
  }

  /** Whether any entry still takes its value from this slot. */
  boolean reads(int slot) {
    for (Operand operand = top; operand != null; operand = operand.below()) {
      if (operand.slot() == slot) {
        return true;
      }
    }
    return false;
  }

  /** Moves every value to its own slot, which is where a block expects to find it. */
  void settle() {
    Operand[] entries = Operand.entries(top);
    top = null;
    for (Operand entry : entries) {
      move(entry, pushResult(entry.kind()));
    }
  }

  int move(Operand from, int to) {
    if (from.isConstant()) {
      out.putLong(out.add(Op.word(Op.CONSTANT, 0, 0), to, 0, Op.LONG_SIZE) + Op.EXTRA, from.bits());
    } else if (from.slot() != to) {
      out.add(Op.word(Op.MOVE, 0, 0), to, from.slot(), Op.SIZE);
    }
    return to;
  }
}
