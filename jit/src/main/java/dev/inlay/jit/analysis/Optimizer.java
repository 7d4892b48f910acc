package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Bailout;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Operation;

/** Runs the analyses in order. */
public final class Optimizer {
  /** Each round can reach one level further into objects that hold objects. */
  private static final int ESCAPE_ROUNDS = 3;

  private Optimizer() {}

  public static void run(Graph graph) {
    if (!graph.loops.isEmpty()) {
      LoopFrequencies.run(graph);
    }
    DeadCodeElimination.run(graph);
    removeObjects(graph);
    for (int round = 0; round < ESCAPE_ROUNDS && PartialEscapes.run(graph); round++) {
      removeObjects(graph);
    }
    if (!graph.loops.isEmpty()) {
      LoopInvariantMotion.run(graph);
      PollElimination.run(graph);
      RangeCheckElimination.run(graph);
      RedundancyElimination.run(graph);
    }
    for (Block block : graph.blocks) {
      block.nodes.removeIf(node -> node.is(Operation.CHECKPOINT));
    }
    DeadCodeElimination.run(graph);
    if (!graph.loops.isEmpty()) {
      BulkLoops.run(graph);
      CountingLoops.run(graph);
      CounterRebasing.run(graph);
      DeadCodeElimination.run(graph);
    }
  }

  private static void removeObjects(Graph graph) {
    RedundancyElimination.run(graph);
    DeadCodeElimination.run(graph);
    while (ScalarReplacement.run(graph)) {
      // Removing an object can free those that it held.
      DeadCodeElimination.run(graph);
      RedundancyElimination.run(graph);
    }
    graph.forEachNode(
        node -> {
          if (node.origin() != null) {
            throw new Bailout("an object that stood for a phi was not removed");
          }
        });
  }
}
