package dev.inlay.jit.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A basic block. A branch's successors have no other predecessor, so no edge is critical. */
public final class Block {
  public final List<Node> phis = new ArrayList<>(0);

  /** The operations in order; the last one leaves the block. */
  public final List<Node> nodes = new ArrayList<>();

  /** For a loop header, the first is the way in and the others are back edges. */
  public final List<Block> predecessors = new ArrayList<>(2);

  public final List<Block> successors = new ArrayList<>(2);
  public final @Nullable Block dominator;

  /** How often this runs for each run of the method, by the profile. */
  public double frequency;

  /** The place in {@link Graph#blocks}. */
  public int order = -1;

  private final int depth;

  public Block(@Nullable Block dominator, double frequency) {
    this.dominator = dominator;
    this.depth = dominator == null ? 0 : dominator.depth + 1;
    this.frequency = frequency;
  }

  public Node add(Node node) {
    node.block = this;
    (node.is(Operation.PHI) ? phis : nodes).add(node);
    return node;
  }

  public void addBeforeEnd(Node node) {
    node.block = this;
    nodes.add(nodes.size() - 1, node);
  }

  /** Puts operations at the start, as part of the guest code that comes first. */
  public void addFirst(List<Node> first) {
    for (Node node : first) {
      node.block = this;
      node.location = nodes.get(0).location;
    }
    nodes.addAll(0, first);
  }

  public Node end() {
    return nodes.get(nodes.size() - 1);
  }

  public void linkTo(Block successor) {
    successors.add(successor);
    successor.predecessors.add(this);
  }

  public boolean dominates(Block other) {
    Block block = other;
    while (block != null && block.depth > depth) {
      block = block.dominator;
    }
    return block == this;
  }

  public Block commonDominator(Block other) {
    Block a = this;
    Block b = other;
    while (a != b) {
      if (a.depth >= b.depth) {
        a = Objects.requireNonNull(a.dominator);
      } else {
        b = Objects.requireNonNull(b.dominator);
      }
    }
    return a;
  }
}
