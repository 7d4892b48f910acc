package dev.inlay.jit.analysis;

import static dev.inlay.runtime.classfile.Opcodes.*;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.objects.Allocation;
import java.util.HashMap;
import java.util.Map;

/**
 * Replaces the bounds checks of a counted loop with guards before it, on the first and last index.
 * The guards compute in longs, so passing them also shows that no int overflows on the way.
 */
final class RangeCheckElimination {
  /** Larger strides could carry a counter that is below its limit past the end of the ints. */
  private static final int SAFE_STRIDE = 1;

  /** The values that a counter stays between, inclusive, after the loop's test. */
  private record Range(Node low, Node high, Loop.Bound bound) {}

  private final Graph graph;
  private final Loop loop;

  private final Map<Node, Range> ranges = new HashMap<>();

  private RangeCheckElimination(Graph graph, Loop loop) {
    this.graph = graph;
    this.loop = loop;
  }

  static void run(Graph graph) {
    for (Loop loop : graph.loops.values()) {
      if (loop.checkpoint() != null) {
        new RangeCheckElimination(graph, loop).eliminate();
      }
    }
  }

  private void eliminate() {
    for (Block block : loop.spine()) {
      Block predecessor = block.predecessors.get(0);
      Node test = predecessor.end();
      if (block.predecessors.size() == 1 && test.is(Operation.IF)) {
        boolean holds = predecessor.successors.get(0) == block;
        Condition condition = holds ? test.condition() : test.condition().negated();
        learn(block, test.inputs[0], condition, test.inputs[1]);
        learn(block, test.inputs[1], condition.swapped(), test.inputs[0]);
      }
      block.nodes.removeIf(node -> node.is(Operation.BOUNDS_CHECK) && guardBefore(node));
    }
  }

  /** Notes the range of a counter that has just been compared with an invariant limit. */
  private void learn(Block inside, Node value, Condition condition, Node limit) {
    Counter counter = value.kind == Kind.INT ? Counter.behind(loop, value) : null;
    if (counter == null || counter.phi() != value || !loop.isInvariant(limit)) {
      return;
    }
    boolean up = counter.stride() > 0;
    boolean strict = condition == (up ? Condition.LT : Condition.GT);
    if (!strict && condition != (up ? Condition.LE : Condition.GE)) {
      return;
    }
    Node first = compute(I2L, value.inputs[0]);
    Node last = compute(LADD, compute(I2L, limit), constant(strict ? (up ? -1 : 1) : 0));
    if (!strict || Math.abs((long) counter.stride()) > SAFE_STRIDE) {
      long room = (long) (up ? Integer.MAX_VALUE : Integer.MIN_VALUE) - counter.stride();
      guard(up ? Condition.LE : Condition.GE, last, constant(room));
    }
    Loop.Bound bound = new Loop.Bound(value, inside, strict);
    ranges.put(value, up ? new Range(first, last, bound) : new Range(last, first, bound));
  }

  private boolean guardBefore(Node check) {
    Counter counter = Counter.behind(loop, check.inputs[0]);
    Range range = counter == null ? null : ranges.get(counter.phi());
    // With a larger stride the counter may stop short of its limit, and the guard would fail.
    if (counter == null
        || range == null
        || !loop.isInvariant(check.inputs[1])
        || (Math.abs((long) counter.stride()) > SAFE_STRIDE && !counter.offsets().isEmpty())) {
      return false;
    }
    Node offset = constant(0);
    for (Node sum : counter.offsets()) {
      Node invariant = sum.inputs[loop.isInvariant(sum.inputs[1]) ? 1 : 0];
      offset = compute(sum.bits == IADD ? LADD : LSUB, offset, compute(I2L, invariant));
    }
    Node low = compute(LADD, range.low, offset);
    Node high = compute(LADD, range.high, offset);
    Node length = compute(I2L, check.inputs[1]);
    if (graph.assumesShortArrays && loop.bound == null) {
      length = compute(LAND, length, constant(Allocation.SHORT_ARRAY));
      loop.bound = range.bound;
    }
    if (counter.offsets().isEmpty()) {
      guard(Condition.GE, low, constant(0));
      guard(Condition.LT, high, length);
    } else {
      // The sign is set if an end is outside the array, and the loop runs at all.
      Node outside = compute(LOR, low, compute(LSUB, compute(LADD, length, constant(-1)), high));
      Node runs = compute(LXOR, compute(LSUB, range.high, range.low), constant(-1));
      guard(Condition.GE, compute(LAND, outside, runs), constant(0));
    }
    return true;
  }

  private Node constant(long value) {
    return graph.constant(Kind.LONG, value);
  }

  private Node compute(int opcode, Node... inputs) {
    return loop.computeBefore(graph, opcode, inputs);
  }

  private void guard(Condition condition, Node left, Node right) {
    loop.guardBefore(graph, condition, left, right);
  }
}
