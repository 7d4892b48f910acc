package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.jit.ir.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Moves what is the same on every pass to before its loop. A guard may then fail although the loop
 * would not have reached it; the interpreter sorts that out, and the method is compiled again
 * without this pass.
 */
final class LoopInvariantMotion {
  /** The share of the passes that makes a block worth hoisting from. */
  private static final double USUAL = 0.15;

  private final Graph graph;
  private final Loop loop;
  private final Node checkpoint;
  private final Map<Access, Boolean> killed = new HashMap<>();

  private LoopInvariantMotion(Graph graph, Loop loop, Node checkpoint) {
    this.graph = graph;
    this.loop = loop;
    this.checkpoint = checkpoint;
  }

  static void run(Graph graph) {
    List<Loop> innerFirst = new ArrayList<>(graph.loops.values());
    Collections.reverse(innerFirst);
    for (Loop loop : innerFirst) {
      Node checkpoint = loop.checkpoint();
      if (checkpoint != null) {
        new LoopInvariantMotion(graph, loop, checkpoint).hoist();
      }
    }
    graph.applyReplacements();
  }

  /** Nodes move in order, so a load stays behind the guards that make it safe. */
  private void hoist() {
    List<Block> spine = loop.spine();
    Set<Block> done = new HashSet<>();
    for (Block block : loop.blocks) {
      boolean isUsual =
          spine.contains(block)
              || (graph.isBold && block.frequency >= USUAL * loop.header.frequency);
      // An invariant branch may be what makes the loads after it safe, and it cannot move.
      if (block != loop.header
          && !(isUsual && done.contains(block.dominator) && !isChosenByInvariant(block))) {
        continue;
      }
      done.add(block);
      for (Iterator<Node> nodes = block.nodes.iterator(); nodes.hasNext(); ) {
        Node node = nodes.next();
        if (canMove(node)) {
          nodes.remove();
          move(node);
        } else if (node.is(Operation.LOAD) && hasInvariantInputs(node)) {
          CarriedLoads.carry(graph, loop, node);
        }
      }
    }
  }

  private boolean isChosenByInvariant(Block block) {
    Node branch = block.predecessors.get(0).end();
    return block.predecessors.size() == 1 && hasInvariantInputs(branch);
  }

  private boolean hasInvariantInputs(Node node) {
    return Arrays.stream(node.inputs).allMatch(loop::isInvariant);
  }

  private boolean canMove(Node node) {
    if (node.isPure() || node.isGuard()) {
      return hasInvariantInputs(node);
    }
    return node.is(Operation.LOAD)
        && hasInvariantInputs(node)
        && !killed.computeIfAbsent(node.access(), loop::kills);
  }

  private void move(Node node) {
    loop.preheader().addBeforeEnd(node);
    if (node.isGuard()) {
      node.state = checkpoint.state;
      node.reason = Reason.SPECULATION;
    }
  }
}
