package dev.inlay.jit.analysis;

import static dev.inlay.runtime.classfile.Opcodes.I2L;
import static dev.inlay.runtime.classfile.Opcodes.IADD;
import static dev.inlay.runtime.classfile.Opcodes.IMUL;
import static dev.inlay.runtime.classfile.Opcodes.ISUB;
import static dev.inlay.runtime.classfile.Opcodes.L2I;
import static dev.inlay.runtime.classfile.Opcodes.LADD;
import static dev.inlay.runtime.classfile.Opcodes.LMUL;
import static dev.inlay.runtime.classfile.Opcodes.LSUB;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.code.Stubs;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.HostMethod;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.natives.binding.Intrinsic;
import org.jspecify.annotations.Nullable;

/**
 * Starts a loop at its end, if all that it does is add invariants to its variables. The host would
 * do that itself but for the safepoint poll.
 */
final class CountingLoops {
  private CountingLoops() {}

  static void run(Graph graph) {
    for (Loop loop : graph.loops.values()) {
      LoopTest test = LoopTest.of(loop);
      if (test != null
          && loop.header.phis.stream().allMatch(phi -> stepOf(loop, phi) != null)
          && !loop.anyNode(CountingLoops::hasEffect)) {
        skipAhead(graph, loop, test);
      }
    }
  }

  private static boolean hasEffect(Node node) {
    return switch (node.operation) {
      case POLL, YIELD, IF, GOTO -> false;
      default -> !node.isPure();
    };
  }

  /** The invariant that each pass adds to a phi, or takes from it. */
  private static @Nullable Node stepOf(Loop loop, Node phi) {
    Node next = phi.lastInput();
    boolean isSum =
        next.is(Operation.ARITHMETIC)
            && (next.bits == IADD || next.bits == LADD || next.bits == ISUB || next.bits == LSUB);
    return isSum && next.inputs[0] == phi && loop.isInvariant(next.inputs[1])
        ? next.inputs[1]
        : null;
  }

  private static void skipAhead(Graph graph, Loop loop, LoopTest test) {
    Node next = test.counter().lastInput();
    long stride =
        next.bits == IADD || next.bits == LADD ? next.inputs[1].bits : -next.inputs[1].bits;
    boolean up = test.staying() == Condition.LT || test.staying() == Condition.LE;
    boolean down = test.staying() == Condition.GT || test.staying() == Condition.GE;
    if (!next.inputs[1].isConstant() || !((up && stride == 1) || (down && stride == -1))) {
      return;
    }
    Node first = widen(graph, loop, test.counter().inputs[0]);
    Node limit = widen(graph, loop, test.limit());
    Node passes = graph.create(Operation.LEAF, Kind.LONG, up ? first : limit, up ? limit : first);
    passes.detail = HostMethod.of(Stubs.class, "distance", Intrinsic.Effect.NONE);
    loop.preheader().addBeforeEnd(passes);
    for (Node phi : loop.header.phis) {
      boolean isInt = phi.kind == Kind.INT;
      Node times = isInt ? loop.computeBefore(graph, L2I, passes) : passes;
      Node total = loop.computeBefore(graph, isInt ? IMUL : LMUL, times, phi.lastInput().inputs[1]);
      phi.inputs[0] = loop.computeBefore(graph, (int) phi.lastInput().bits, phi.inputs[0], total);
    }
  }

  private static Node widen(Graph graph, Loop loop, Node value) {
    return value.kind == Kind.INT ? loop.computeBefore(graph, I2L, value) : value;
  }
}
