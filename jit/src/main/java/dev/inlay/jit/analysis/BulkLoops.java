package dev.inlay.jit.analysis;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.code.Stubs;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.HostMethod;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.natives.binding.Intrinsic;
import java.util.ArrayList;
import java.util.List;

/**
 * Does the work of a loop that only fills or copies a primitive array in one step before it, and
 * starts its counter at the end. The loop stays, for the ranges that the step declines.
 */
final class BulkLoops {
  private final Graph graph;
  private final Loop loop;

  private BulkLoops(Graph graph, Loop loop) {
    this.graph = graph;
    this.loop = loop;
  }

  static void run(Graph graph) {
    for (Loop loop : graph.loops.values()) {
      LoopTest test = LoopTest.of(loop);
      if (test != null
          && test.staying() == Condition.LT
          && test.counter().kind == Kind.INT
          && loop.header.phis.size() == 1
          && loop.header.nodes.stream().allMatch(node -> node.isPure() || node.is(Operation.IF))) {
        new BulkLoops(graph, loop).replace(test.counter(), test.limit(), loop.blocks.get(1));
      }
    }
  }

  private void replace(Node counter, Node limit, Block body) {
    List<Node> effects = body.nodes.stream().filter(node -> !node.isPure()).toList();
    if (effects.size() < 2 || effects.size() > 3) {
      return;
    }
    Node store = effects.get(effects.size() - 2);
    if (!store.is(Operation.STORE) || !followsCounter(store)) {
      return;
    }
    Kind kind = store.access().kind();
    Node value = store.lastInput();
    List<Node> inputs =
        new ArrayList<>(List.of(counter.inputs[0], limit, graph.constant(kind.shift)));
    boolean copies = effects.size() == 3;
    if (copies) {
      if (value != effects.get(0)
          || !value.is(Operation.LOAD)
          || !value.access().equals(store.access())
          || !followsCounter(value)) {
        return;
      }
      inputs.addAll(List.of(value.inputs[0], atStart(value.inputs[1], counter)));
    } else if (value.isConstant()) {
      inputs.add(graph.constant(Kind.LONG, value.bits));
    } else if (loop.isInvariant(value) && (value.kind == Kind.INT || value.kind == Kind.LONG)) {
      inputs.add(value.kind == Kind.INT ? loop.computeBefore(graph, Opcodes.I2L, value) : value);
    } else {
      return;
    }
    inputs.addAll(List.of(store.inputs[0], atStart(store.inputs[1], counter)));
    Node step = graph.create(Operation.LEAF, Kind.INT, inputs.toArray(Node[]::new));
    loop.preheader().addBeforeEnd(step);
    step.detail =
        HostMethod.of(
            Stubs.class, copies ? "copyAhead" : "fillAhead", Intrinsic.Effect.WRITES_ARRAYS);
    step.location = store.location;
    counter.inputs[0] = step;
    loop.bound = null;
  }

  /** Whether an access steps forwards through one primitive array. */
  private boolean followsCounter(Node access) {
    if (!access.access().isElement()
        || access.access().kind() == Kind.REFERENCE
        || !loop.isInvariant(access.inputs[0])) {
      return false;
    }
    Counter counter = Counter.behind(loop, access.inputs[1]);
    return counter != null && counter.stride() == 1;
  }

  /** The value that a sum of the counter and invariants has on the first pass. */
  private Node atStart(Node sum, Node counter) {
    if (sum == counter || loop.isInvariant(sum)) {
      return sum == counter ? counter.inputs[0] : sum;
    }
    return loop.computeBefore(
        graph, (int) sum.bits, atStart(sum.inputs[0], counter), atStart(sum.inputs[1], counter));
  }
}
