package dev.inlay.jit.emit;

import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Node;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Which values are still needed at the start of each block, and after each node, by node id. */
final class Liveness {
  private final Graph graph;
  private final BitSet[] liveIn;

  Liveness(Graph graph) {
    this.graph = graph;
    this.liveIn = new BitSet[graph.blocks.size()];
    Arrays.setAll(liveIn, unused -> new BitSet());
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = liveIn.length - 1; i >= 0; i--) {
        BitSet live = walk(graph.blocks.get(i), null);
        changed |= !live.equals(liveIn[i]);
        liveIn[i] = live;
      }
      changed &= !graph.loops.isEmpty();
    }
  }

  /** The values that are live on entry, apart from the block's own phis. */
  BitSet before(Block block) {
    return liveIn[block.order];
  }

  /** For each node of a block, what is live after it, or in an exit that it takes. */
  BitSet[] afterEachNode(Block block) {
    BitSet[] after = new BitSet[block.nodes.size()];
    walk(block, after);
    return after;
  }

  private BitSet walk(Block block, BitSet @Nullable [] after) {
    BitSet live = new BitSet(graph.nodes.size());
    Consumer<Node> use =
        value -> {
          if (value.isVariable()) {
            live.set(value.id);
          }
        };
    for (Block successor : block.successors) {
      live.or(liveIn[successor.order]);
      int edge = successor.predecessors.indexOf(block);
      successor.phis.forEach(phi -> use.accept(phi.inputs[edge]));
    }
    for (int i = block.nodes.size() - 1; i >= 0; i--) {
      Node node = block.nodes.get(i);
      if (node.state != null) {
        node.state.values.forEach(use);
      }
      if (after != null) {
        after[i] = (BitSet) live.clone();
      }
      live.clear(node.id);
      for (Node input : node.inputs) {
        use.accept(input);
      }
    }
    block.phis.forEach(phi -> live.clear(phi.id));
    return live;
  }
}
