package dev.inlay.jit.analysis;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import org.jspecify.annotations.Nullable;

/**
 * The test of a loop that is just a header and a body: it goes on while a phi stands in some
 * relation to an invariant.
 */
record LoopTest(Node counter, Condition staying, Node limit) {
  static @Nullable LoopTest of(Loop loop) {
    Node test = loop.header.end();
    if (loop.blocks.size() != 2
        || !test.is(Operation.IF)
        || !loop.blocks.get(1).end().is(Operation.GOTO)
        || !loop.header.phis.contains(test.inputs[0])
        || !loop.isInvariant(test.inputs[1])) {
      return null;
    }
    boolean holds = loop.header.successors.get(0) == loop.blocks.get(1);
    return new LoopTest(
        test.inputs[0], holds ? test.condition() : test.condition().negated(), test.inputs[1]);
  }
}
