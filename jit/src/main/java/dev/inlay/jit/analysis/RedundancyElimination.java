package dev.inlay.jit.analysis;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Folding;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.methodarea.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Removes computations, checks and loads that have already been done on every path. The host cannot
 * do that for loads, since to it any store to raw memory may change all of it.
 */
final class RedundancyElimination {
  /** A field of an object, or an element of an array. */
  private record Cell(Access access, List<Node> address) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Cell cell
          && access.equals(cell.access)
          && address.equals(cell.address);
    }

    @Override
    public int hashCode() {
      return address.get(0).id * 31 + access.hashCode();
    }
  }

  private final Graph graph;

  /** By all that makes two nodes do the same. */
  private final Map<List<@Nullable Object>, List<Node>> earlier = new HashMap<>();

  /** The values known to be in memory at the end of each block. */
  private final List<Map<Cell, Node>> memories = new ArrayList<>();

  private RedundancyElimination(Graph graph) {
    this.graph = graph;
  }

  static void run(Graph graph) {
    RedundancyElimination pass = new RedundancyElimination(graph);
    graph.blocks.forEach(pass::visit);
    graph.applyReplacements();
  }

  private void visit(Block block) {
    Map<Cell, Node> memory = memoryOnEntry(block);
    for (Node node : block.nodes) {
      node.resolveInputs();
      Node same = node.isPure() || node.isGuard() ? findEqual(node) : track(node, memory);
      if (same != node) {
        node.replaceWith(same);
      }
    }
    Node end = block.end();
    Boolean known = end.is(Operation.IF) ? decide(end) : null;
    if (known != null) {
      // The host removes the dead side; here it is enough that the inputs are no longer used.
      end.inputs = new Node[] {graph.constant(0), graph.constant(0)};
      end.detail = known ? Condition.EQ : Condition.NE;
    }
    memories.add(memory);
  }

  private Map<Cell, Node> memoryOnEntry(Block block) {
    if (block.predecessors.isEmpty()) {
      return new HashMap<>();
    }
    Map<Cell, Node> memory = new HashMap<>(memories.get(block.predecessors.get(0).order));
    Loop loop = graph.loops.get(block);
    if (loop != null) {
      memory.keySet().removeIf(cell -> loop.kills(cell.access));
    } else {
      for (Block other : block.predecessors.subList(1, block.predecessors.size())) {
        memory.entrySet().retainAll(memories.get(other.order).entrySet());
      }
    }
    return memory;
  }

  private Node findEqual(Node node) {
    if (node.is(Operation.GUARD) && Boolean.TRUE.equals(decide(node))) {
      return graph.constant(0);
    }
    if (node.is(Operation.BOUNDS_CHECK) && Folding.isInBounds(node.inputs[0], node.inputs[1])) {
      return graph.constant(0);
    }
    Node folded = Folding.fold(graph, node, value -> value.type);
    if (folded != node) {
      return folded.resolved();
    }

    List<@Nullable Object> key =
        Arrays.asList(node.operation, node.bits, node.detail, List.of(node.inputs));
    List<Node> equal = earlier.computeIfAbsent(key, unused -> new ArrayList<>(1));
    for (Node other : equal) {
      if (other.block().dominates(node.block())) {
        return other;
      }
    }
    equal.add(node);
    return node;
  }

  private static @Nullable Boolean decide(Node test) {
    return Folding.decide(test.condition(), test.inputs[0], test.inputs[1], value -> value.type);
  }

  private static Node track(Node node, Map<Cell, Node> memory) {
    if (node.is(Operation.LOAD) && !node.access().isVolatile()) {
      return memory.computeIfAbsent(new Cell(node.access(), List.of(node.inputs)), unused -> node);
    }
    memory.keySet().removeIf(cell -> node.kills(cell.access) && !isOtherObject(node, cell));
    if (node.is(Operation.STORE) && !node.access().isVolatile()) {
      Kind kind = node.access().kind();
      // The value stored in a narrow element has not been cut down.
      if (!node.access().isElement() || kind == kind.computational()) {
        List<Node> address = List.of(Arrays.copyOf(node.inputs, node.inputs.length - 1));
        memory.put(new Cell(node.access(), address), node.lastInput());
      }
    }
    return node;
  }

  private static boolean isOtherObject(Node writer, Cell cell) {
    if (!writer.is(Operation.STORE) || writer.access().isVolatile()) {
      return false;
    }
    Node written = writer.inputs[0];
    Node other = cell.address.get(0);
    return written != other
        && Folding.isAllocation(written)
        && (Folding.isAllocation(other) || other.is(Operation.ARGUMENT));
  }
}
