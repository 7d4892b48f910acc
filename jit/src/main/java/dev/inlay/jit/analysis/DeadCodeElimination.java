package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Node;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Removes phis that have only one value, and then whatever no effect depends on. */
final class DeadCodeElimination {
  private DeadCodeElimination() {}

  static void run(Graph graph) {
    removeTrivialPhis(graph);
    BitSet needed = new BitSet();
    Deque<Node> work = new ArrayDeque<>();
    Consumer<Node> need =
        node -> {
          if (!needed.get(node.id)) {
            needed.set(node.id);
            work.push(node);
          }
        };
    graph.forEachNode(
        node -> {
          if (hasEffect(node)) {
            need.accept(node);
          }
        });
    while (!work.isEmpty()) {
      work.pop().forEachUse(need);
    }
    for (Block block : graph.blocks) {
      block.phis.removeIf(node -> !needed.get(node.id));
      block.nodes.removeIf(node -> !needed.get(node.id));
    }
  }

  private static boolean hasEffect(Node node) {
    return switch (node.operation) {
      case PHI, ARGUMENT, NEW -> false;
      case LOAD -> node.access().isVolatile();

      default -> !node.isPure();
    };
  }

  private static void removeTrivialPhis(Graph graph) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Block block : graph.blocks) {
        for (Node phi : block.phis) {
          Node only = phi.isReplaced() ? null : onlyValue(phi);
          if (only != null) {
            phi.replaceWith(only);
            changed = true;
          }
        }
      }
    }
    graph.applyReplacements();
  }

  private static @Nullable Node onlyValue(Node phi) {
    phi.resolveInputs();
    Node only = null;
    for (Node input : phi.inputs) {
      if (input != phi && input != only) {
        if (only != null) {
          return null;
        }
        only = input;
      }
    }
    return only;
  }
}
