package dev.inlay.jit.analysis;

import static dev.inlay.runtime.classfile.Opcodes.IADD;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.code.Stubs;
import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Folding;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.HostMethod;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.natives.binding.Intrinsic;
import java.util.List;

/**
 * Gives a loop that stays within an array a counter that runs between 0 and a small limit. Once the
 * host knows that the counter cannot overflow, it folds the steps of an unrolled loop into its
 * addresses, and may vectorise a loop that only reads, or that uses just one array.
 */
final class CounterRebasing {
  /** A constant part of an index goes into the access's offset, up to this size. */
  private static final int NEAR = 1 << 16;

  /** With fewer passes, getting in and out of an unrolled loop costs more than it saves. */
  private static final int FEWEST_PASSES = 12;

  private final Graph graph;
  private final Loop loop;
  private final Loop.Bound bound;
  private final Node counter;

  /** The value of the old counter for which the new one is 0. */
  private Node lowest;

  private CounterRebasing(Graph graph, Loop loop, Loop.Bound bound) {
    this.graph = graph;
    this.loop = loop;
    this.bound = bound;
    this.counter = bound.counter().resolved();
    this.lowest = counter.inputs[0];
  }

  static void run(Graph graph) {
    for (Loop loop : graph.loops.values()) {
      Loop.Bound bound = loop.bound;
      // Across a safepoint the arrays may move, so the host could not keep their addresses.
      if (bound != null
          && loop.header.frequency >= FEWEST_PASSES * loop.preheader().frequency
          && loop.isInnermost(graph)
          && !loop.anyNode(node -> node.operation.isSafepoint())) {
        new CounterRebasing(graph, loop, bound).rebase();
      }
    }
  }

  private void rebase() {
    Node test = bound.inside().predecessors.get(0).end();
    Counter steps = Counter.behind(loop, counter);
    if (steps == null || !List.of(test.inputs).contains(counter)) {
      return;
    }
    Node limit = test.inputs[test.inputs[0] == counter ? 1 : 0];
    Node fresh = steps.stride() > 0 ? countUp(test, limit, steps) : countDown(test, limit, steps);
    if (bound.inside() != test.block().successors.get(0)) {
      test.detail = test.condition().negated();
    }
    for (Block block : loop.blocks) {
      if (bound.inside().dominates(block)) {
        block.nodes.forEach(node -> readdress(node, fresh));
      }
    }
  }

  private Node countUp(Node test, Node limit, Counter steps) {
    Node fresh = Folding.isNull(lowest) ? counter : newCounter(graph.constant(0), steps);
    test.inputs = new Node[] {fresh, span(lowest, limit)};
    test.detail = Condition.LT;
    return fresh;
  }

  private Node countDown(Node test, Node limit, Counter steps) {
    lowest = bound.isStrict() ? loop.computeBefore(graph, IADD, limit, graph.constant(1)) : limit;
    Node span = span(limit, counter.inputs[0]);
    Node fresh = newCounter(loop.computeBefore(graph, IADD, span, graph.constant(-1)), steps);
    test.inputs = new Node[] {fresh, graph.constant(0)};
    test.detail = Condition.GE;
    return fresh;
  }

  private Node span(Node low, Node high) {
    Node span =
        graph.create(Operation.LEAF, Kind.INT, low, high, graph.constant(bound.isStrict() ? 0 : 1));
    span.detail = HostMethod.of(Stubs.class, "span", Intrinsic.Effect.NONE);
    loop.preheader().addBeforeEnd(span);
    return span;
  }

  private Node newCounter(Node first, Counter steps) {
    Node phi = loop.header.add(graph.create(Operation.PHI, Kind.INT, first));
    Node next = graph.create(Operation.ARITHMETIC, Kind.INT, phi, graph.constant(steps.stride()));
    next.bits = IADD;
    counter.lastInput().block().addBeforeEnd(next);
    loop.latches().forEach(latch -> phi.addInput(next));
    return phi;
  }

  /**
   * The start may wrap around as an int. The index is valid and the new counter small, so their sum
   * as longs is that index all the same.
   */
  private void readdress(Node node, Node fresh) {
    boolean isAccess = node.is(Operation.LOAD) || node.is(Operation.STORE);
    Counter index =
        isAccess && node.access().isElement() ? Counter.behind(loop, node.inputs[1]) : null;
    if (index == null || index.phi() != counter) {
      return;
    }
    Access access = node.access();
    Node start = lowest;
    long near = 0;
    for (Node sum : index.offsets()) {
      Node term = sum.inputs[loop.isInvariant(sum.inputs[1]) ? 1 : 0];
      // Only an array of bytes can be so long that a small step back could wrap into it.
      if (term.isConstant()
          && Math.abs(term.bits) + Math.abs(near) < NEAR
          && access.kind().shift > 0) {
        near += sum.bits == IADD ? term.bits : -term.bits;
      } else {
        start = loop.computeBefore(graph, (int) sum.bits, start, term);
      }
    }
    node.detail = access.displacedBy((int) near);
    node.inputs =
        node.is(Operation.LOAD)
            ? new Node[] {node.inputs[0], fresh, start}
            : new Node[] {node.inputs[0], fresh, start, node.lastInput()};
    node.bits = 1;
  }
}
