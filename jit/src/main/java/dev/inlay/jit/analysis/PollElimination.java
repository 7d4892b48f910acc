package dev.inlay.jit.analysis;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.methodarea.Kind;

/**
 * Removes the safepoint poll from each innermost loop that steps through an array, since such a
 * loop ends within one pass over that array, or that counts between two near constants. A poll
 * there would keep the host from unrolling it.
 */
final class PollElimination {
  private static final int SHORT = 1000;

  private PollElimination() {}

  static void run(Graph graph) {
    for (Block block : graph.blocks) {
      Loop loop = graph.loops.get(block);
      // A header whose back edges were all folded away is no loop at all.
      if (loop == null || (loop.isInnermost(graph) && (stepsThroughArray(loop) || isShort(loop)))) {
        block.nodes.removeIf(
            node -> (node.is(Operation.POLL) && node.bits == 0) || node.is(Operation.YIELD));
      }
    }
  }

  private static boolean stepsThroughArray(Loop loop) {
    for (Block block : loop.spine()) {
      for (Node node : block.nodes) {
        if (node.is(Operation.BOUNDS_CHECK) && Counter.behind(loop, node.inputs[0]) != null) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether each pass needs a counter to be short of a limit, and both start as small constants.
   */
  private static boolean isShort(Loop loop) {
    for (Block block : loop.spine()) {
      Block predecessor = block.predecessors.get(0);
      Node test = predecessor.end();
      if (block.predecessors.size() != 1
          || !test.is(Operation.IF)
          || test.inputs[0].kind != Kind.INT) {
        continue;
      }
      boolean holds = predecessor.successors.get(0) == block;
      Condition condition = holds ? test.condition() : test.condition().negated();
      Node value = test.inputs[0];
      Node limit = test.inputs[1];
      Counter counter = Counter.behind(loop, value);
      if (counter != null
          && counter.phi() == value
          && approaches(counter.stride(), condition)
          && isSmall(limit)
          && isSmall(value.inputs[0])) {
        return true;
      }
    }
    return false;
  }

  private static boolean approaches(int stride, Condition staying) {
    return switch (staying) {
      case LT, LE -> stride > 0 && stride <= SHORT;
      case GT, GE -> stride < 0 && stride >= -SHORT;
      default -> false;
    };
  }

  private static boolean isSmall(Node value) {
    return value.isConstant() && Math.abs(value.bits) <= SHORT;
  }
}
