package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Loop;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Corrects the blocks' frequencies for the passes of loops, which parsing takes to run once. */
final class LoopFrequencies {
  private static final double MOST_PASSES = 1000;

  /** By block: the share of its one predecessor's runs, or for a loop's header its passes. */
  private final double[] factors;

  private LoopFrequencies(Graph graph) {
    factors = new double[graph.blocks.size()];
    for (Block block : graph.blocks) {
      double before = block.predecessors.size() == 1 ? block.predecessors.get(0).frequency : 0;
      factors[block.order] = before > 0 ? block.frequency / before : 1;
    }
  }

  static void run(Graph graph) {
    LoopFrequencies pass = new LoopFrequencies(graph);
    List<Loop> innerFirst = new ArrayList<>(graph.loops.values());
    Collections.reverse(innerFirst);
    for (Loop loop : innerFirst) {
      pass.spread(loop.blocks);
      double again = 0;
      for (Block latch : loop.latches()) {
        again += latch.frequency;
      }
      pass.factors[loop.header.order] = 1 / Math.max(1 - again, 1 / MOST_PASSES);
    }
    pass.spread(graph.blocks);
  }

  /** Works out how often each block runs for one run of the first. */
  private void spread(List<Block> blocks) {
    blocks.get(0).frequency = 1;
    for (Block block : blocks.subList(1, blocks.size())) {
      double entries = 0;
      for (Block predecessor : block.predecessors) {
        entries += predecessor.order < block.order ? predecessor.frequency : 0;
      }
      block.frequency = entries * factors[block.order];
    }
  }
}
