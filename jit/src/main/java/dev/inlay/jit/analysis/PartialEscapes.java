package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import java.util.ArrayList;
import java.util.List;

/** Reshapes the graph so that scalar replacement can remove objects that it had to leave. */
final class PartialEscapes {
  private PartialEscapes() {}

  /** Returns whether it changed anything. */
  static boolean run(Graph graph) {
    List<Node> objects = new ArrayList<>();
    graph.forEachNode(
        node -> {
          if (Uses.isObject(node)) {
            objects.add(node);
          }
        });
    boolean changed = false;
    Uses uses = null;
    for (Node object : objects) {
      uses = uses == null ? new Uses(graph) : uses;
      boolean merges = uses.of(object).stream().anyMatch(user -> user.is(Operation.PHI));
      if ((merges && new PhiSplitting(graph, uses, object).trySplit())
          || new AllocationSinking(graph, uses).trySink(object)) {
        changed = true;
        uses = null;
      }
    }
    return changed;
  }
}
