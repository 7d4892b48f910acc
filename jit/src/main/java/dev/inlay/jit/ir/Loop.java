package dev.inlay.jit.ir;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.interpreter.bytecode.Operations;
import dev.inlay.runtime.methodarea.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A natural loop. */
public final class Loop {
  /**
   * A test that keeps a counter within the length of a short array.
   *
   * @param counter the phi that is tested
   * @param inside the block that follows if the test passes
   * @param isStrict whether the limit itself fails the test
   */
  public record Bound(Node counter, Block inside, boolean isStrict) {}

  public final Block header;

  /** The header and all that reaches a back edge without passing it, in the graph's order. */
  public final List<Block> blocks = new ArrayList<>();

  /** Found by range check elimination. */
  public @Nullable Bound bound;

  private final BitSet members = new BitSet();

  Loop(Block header, List<Block> all) {
    this.header = header;
    members.set(header.order);
    Deque<Block> work = new ArrayDeque<>(latches());
    while (!work.isEmpty()) {
      Block block = work.pop();
      if (!members.get(block.order)) {
        members.set(block.order);
        work.addAll(block.predecessors);
      }
    }
    members.stream().forEach(order -> blocks.add(all.get(order)));
  }

  public Block preheader() {
    return header.predecessors.get(0);
  }

  /** The node that holds the state before the loop, if guards may move there. */
  public @Nullable Node checkpoint() {
    return preheader().nodes.stream()
        .filter(node -> node.is(Operation.CHECKPOINT))
        .findAny()
        .orElse(null);
  }

  /** Adds an arithmetic operation before the loop. */
  public Node computeBefore(Graph graph, int opcode, Node... inputs) {
    Node node = graph.create(Operation.ARITHMETIC, Operations.resultKind(opcode), inputs);
    node.bits = opcode;
    preheader().addBeforeEnd(node);
    return node;
  }

  /** Adds a guess before the loop, which must have a checkpoint. */
  public void guardBefore(Graph graph, Condition condition, Node left, Node right) {
    Node checkpoint = Objects.requireNonNull(checkpoint());
    Node guard = graph.create(Operation.GUARD, Kind.VOID, left, right);
    guard.detail = condition;
    guard.state = checkpoint.state;
    guard.location = checkpoint.location;
    guard.reason = Reason.SPECULATION;
    preheader().addBeforeEnd(guard);
  }

  public List<Block> latches() {
    return header.predecessors.subList(1, header.predecessors.size());
  }

  public boolean isInnermost(Graph graph) {
    return blocks.stream().noneMatch(block -> block != header && graph.loops.containsKey(block));
  }

  public boolean contains(Block block) {
    return members.get(block.order);
  }

  public boolean isInvariant(Node value) {
    return value.block == null || !contains(value.block);
  }

  /** The blocks that every whole pass runs, from the header on. */
  public List<Block> spine() {
    Block last = latches().stream().reduce(Block::commonDominator).orElseThrow();
    List<Block> spine = new ArrayList<>();
    for (Block block = last; block != null && contains(block); block = block.dominator) {
      spine.add(block);
    }
    Collections.reverse(spine);
    return spine;
  }

  public boolean anyNode(Predicate<Node> test) {
    for (Block block : blocks) {
      for (Node node : block.nodes) {
        if (test.test(node)) {
          return true;
        }
      }
    }
    return false;
  }

  public boolean kills(Access access) {
    return anyNode(node -> node.kills(access));
  }
}
