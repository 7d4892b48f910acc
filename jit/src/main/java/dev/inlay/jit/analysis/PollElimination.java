package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.classfile.Opcodes;
import java.util.Arrays;

/**
 * Removes the safepoint poll from each innermost loop that steps through an array, since such a
 * loop ends within one pass over that array. A poll there would keep the host from unrolling it.
 */
final class PollElimination {
  private PollElimination() {}

  static void run(Graph graph) {
    for (Block block : graph.blocks) {
      Loop loop = graph.loops.get(block);
      // A header whose back edges were all folded away is no loop at all.
      if (loop == null || (isInnermost(graph, loop) && stepsThroughArray(loop))) {
        block.nodes.removeIf(node -> node.is(Operation.POLL));
      }
    }
  }

  private static boolean isInnermost(Graph graph, Loop loop) {
    return loop.blocks.stream()
        .noneMatch(block -> block != loop.header && graph.loops.containsKey(block));
  }

  private static boolean stepsThroughArray(Loop loop) {
    for (Block block : loop.spine()) {
      for (Node node : block.nodes) {
        if (node.is(Operation.BOUNDS_CHECK) && advances(loop, node.inputs[0])) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a value is a counter of the loop, give or take an invariant. */
  private static boolean advances(Loop loop, Node value) {
    if (value.is(Operation.PHI) && value.block == loop.header) {
      Node next = value.lastInput();
      return Arrays.stream(value.inputs, 1, value.inputs.length).allMatch(input -> input == next)
          && isSum(next)
          && next.inputs[0] == value
          && next.inputs[1].isConstant()
          && next.inputs[1].bits != 0;
    }
    return isSum(value)
        && ((loop.isInvariant(value.inputs[1]) && advances(loop, value.inputs[0]))
            || (loop.isInvariant(value.inputs[0]) && advances(loop, value.inputs[1])));
  }

  private static boolean isSum(Node node) {
    return node.is(Operation.ARITHMETIC)
        && (node.bits == Opcodes.IADD || node.bits == Opcodes.ISUB);
  }
}
