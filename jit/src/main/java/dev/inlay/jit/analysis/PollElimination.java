package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;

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
        block.nodes.removeIf(node -> node.is(Operation.POLL) || node.is(Operation.YIELD));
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
        if (node.is(Operation.BOUNDS_CHECK) && Counter.behind(loop, node.inputs[0]) != null) {
          return true;
        }
      }
    }
    return false;
  }
}
