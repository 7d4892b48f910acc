package dev.inlay.jit.ir;

import dev.inlay.runtime.methodarea.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The blocks of one compilation: a method with the callees that were inlined into it. */
public final class Graph {
  public final Block entry = new Block(null, 1);

  /** In reverse postorder, once {@link #finish} has run. */
  public final List<Block> blocks = new ArrayList<>();

  /** By header, outer loops before inner ones. */
  public final Map<Block, Loop> loops = new LinkedHashMap<>();

  /** Whether a bounds check may fail for a valid index, in an array that is not short. */
  public final boolean assumesShortArrays;

  /** Whether no guess has failed yet, so that even the less likely ones are worth making. */
  public final boolean isBold;

  /** Every node ever made, by id. */
  public final List<Node> nodes = new ArrayList<>();

  private final Map<Kind, Map<Long, Node>> constants = new EnumMap<>(Kind.class);

  public Graph(boolean assumesShortArrays, boolean isBold) {
    this.isBold = isBold;
    this.assumesShortArrays = assumesShortArrays;
  }

  /** Makes a node that is in no block yet. */
  public Node create(Operation operation, Kind kind, Node... inputs) {
    Node node = new Node(nodes.size(), operation, kind.computational(), inputs);
    nodes.add(node);
    return node;
  }

  public Node constant(Kind kind, long bits) {
    return constants
        .computeIfAbsent(kind.computational(), unused -> new HashMap<>())
        .computeIfAbsent(
            bits,
            unused -> {
              Node node = create(Operation.CONSTANT, kind);
              node.bits = bits;
              return node;
            });
  }

  public Node constant(int value) {
    return constant(Kind.INT, value);
  }

  /** Orders the blocks, with the likelier successor of a branch first, and finds the loops. */
  public void finish() {
    Set<Block> seen = new HashSet<>(Set.of(entry));
    Deque<Block> path = new ArrayDeque<>(List.of(entry));
    while (!path.isEmpty()) {
      Block next = null;
      for (Block successor : path.element().successors) {
        if (!seen.contains(successor) && (next == null || successor.frequency <= next.frequency)) {
          next = successor;
        }
      }
      if (next == null) {
        blocks.add(path.pop());
      } else {
        seen.add(next);
        path.push(next);
      }
    }
    Collections.reverse(blocks);
    for (int i = 0; i < blocks.size(); i++) {
      blocks.get(i).order = i;
    }
    for (Block block : blocks) {
      if (block.predecessors.size() > 1 && block.predecessors.get(1).order >= block.order) {
        loops.put(block, new Loop(block, blocks));
      }
    }
  }

  public int size() {
    return blocks.stream().mapToInt(block -> block.nodes.size()).sum();
  }

  /** How many operations one run is expected to execute. */
  public double operationsPerRun() {
    return blocks.stream().mapToDouble(block -> block.frequency * block.nodes.size()).sum();
  }

  /** Visits each phi and operation, in order. */
  public void forEachNode(Consumer<Node> visitor) {
    for (Block block : blocks) {
      block.phis.forEach(visitor);
      block.nodes.forEach(visitor);
    }
  }

  /** Removes the nodes that were replaced, and redirects their uses. */
  public void applyReplacements() {
    for (Block block : blocks) {
      block.phis.removeIf(Node::isReplaced);
      block.nodes.removeIf(Node::isReplaced);
    }
    forEachNode(
        node -> {
          node.resolveInputs();
          if (node.state != null) {
            node.state.values.replaceAll(Node::resolved);
          }
        });
  }
}
