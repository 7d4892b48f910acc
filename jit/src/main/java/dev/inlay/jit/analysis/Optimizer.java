package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Operation;

/** Runs the analyses in order. */
public final class Optimizer {
  private Optimizer() {}

  public static void run(Graph graph) {
    DeadCodeElimination.run(graph);
    RedundancyElimination.run(graph);
    DeadCodeElimination.run(graph);
    while (ScalarReplacement.run(graph)) {
      // Removing an object can free those that it held.
      DeadCodeElimination.run(graph);
      RedundancyElimination.run(graph);
    }
    if (!graph.loops.isEmpty()) {
      LoopFrequencies.run(graph);
      LoopInvariantMotion.run(graph);
      PollElimination.run(graph);
      RangeCheckElimination.run(graph);
      RedundancyElimination.run(graph);
    }
    for (Block block : graph.blocks) {
      block.nodes.removeIf(node -> node.is(Operation.CHECKPOINT));
    }
    DeadCodeElimination.run(graph);
    BulkLoops.run(graph);
  }
}
