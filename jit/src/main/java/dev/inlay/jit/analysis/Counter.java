package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.classfile.Opcodes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An int that a loop changes by the same amount on every pass, and an index that follows it.
 *
 * @param phi the counter at the loop's header
 * @param stride what each pass adds
 * @param offsets the sums, each with one invariant, that lead from the counter to the index
 */
record Counter(Node phi, int stride, List<Node> offsets) {
  /** Finds the counter that an index follows, give or take invariants. */
  static @Nullable Counter behind(Loop loop, Node index) {
    List<Node> offsets = new ArrayList<>();
    Node value = index;
    while (isSum(value) && !loop.isInvariant(value)) {
      boolean swapped = value.bits == Opcodes.IADD && loop.isInvariant(value.inputs[0]);
      if (!loop.isInvariant(value.inputs[swapped ? 0 : 1])) {
        return null;
      }
      offsets.add(value);
      value = value.inputs[swapped ? 1 : 0];
    }
    if (!value.is(Operation.PHI) || value.block != loop.header) {
      return null;
    }
    Node next = value.lastInput();
    boolean regular =
        Arrays.stream(value.inputs, 1, value.inputs.length).allMatch(input -> input == next)
            && isSum(next)
            && next.inputs[0] == value
            && next.inputs[1].isConstant()
            && next.inputs[1].bits != 0;
    if (!regular) {
      return null;
    }
    int step = (int) next.inputs[1].bits;
    return new Counter(value, next.bits == Opcodes.IADD ? step : -step, offsets);
  }

  private static boolean isSum(Node node) {
    return node.is(Operation.ARITHMETIC)
        && (node.bits == Opcodes.IADD || node.bits == Opcodes.ISUB);
  }
}
