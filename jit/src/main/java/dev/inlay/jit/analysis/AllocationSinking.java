package dev.inlay.jit.analysis;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.jit.code.Stubs;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.FrameState;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.HostMethod;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Intrinsic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Puts off an allocation to the rare block from which its object escapes. A copy is made there and
 * takes over, which leaves the original to {@link ScalarReplacement}.
 */
final class AllocationSinking {
  /** The share of the allocations that may remain, for the larger code to be worth while. */
  static final double WORTHWHILE = 0.6;

  private final Graph graph;
  private final Uses uses;

  AllocationSinking(Graph graph, Uses uses) {
    this.graph = graph;
    this.uses = uses;
  }

  /** Sinks an allocation if that pays, and says whether it did. */
  boolean trySink(Node object) {
    VmClass type = Objects.requireNonNull(object.type.type());
    List<Node> escapes =
        uses.of(object).stream().filter(user -> Uses.isEscape(user, object, type)).toList();
    if (escapes.isEmpty() || object.state != null) {
      return false;
    }
    Block block = dominatorOf(escapes, object);
    if (block.frequency > WORTHWHILE * object.block().frequency
        || !canSink(object, block)
        || isHeldUnderLock(object)) {
      return false;
    }
    sink(object, object, block);
    return true;
  }

  static Block dominatorOf(List<Node> users, Node value) {
    return users.stream()
        .flatMap(user -> Uses.places(user, value).stream())
        .reduce(Block::commonDominator)
        .orElseThrow();
  }

  /** The copy must be made once, and the original must not be seen again afterwards. */
  boolean canSink(Node object, Block block) {
    Set<Block> later = uses.reachedFrom(block.successors, object);
    return block != object.block
        && !later.contains(block)
        && later.stream().allMatch(block::dominates)
        && graph.loops.values().stream()
            .allMatch(loop -> !loop.contains(block) || loop.contains(object.block()))
        && mayThrowAt(block.nodes.get(0).location);
  }

  /** Scalar replacement leaves such an object alone. */
  boolean isHeldUnderLock(Node object) {
    return uses.of(object).stream()
        .map(user -> user.state)
        .anyMatch(state -> state != null && (state.mayHoldLocks || !state.methodLocks.isEmpty()));
  }

  /** The copy has no state, so an {@code OutOfMemoryError} leaves the compiled frame at once. */
  private static boolean mayThrowAt(@Nullable Location location) {
    for (Location at = location; at != null; at = at.caller()) {
      if (at.method().isSynchronized()
          || !(at.method().engineState instanceof InterpretedMethod method)
          || !method.code.handlers().isEmpty()) {
        return false;
      }
    }
    return location != null;
  }

  /** Gives the uses of {@code value} from a block on a copy of the object that it stands for. */
  void sink(Node value, Node object, Block block) {
    Fields fields = new Fields(graph, object);
    List<Node> added = new ArrayList<>();
    Node copy = fields.allocate(fields.load(object, added), added);
    Node origin = object.origin();
    if (origin != null) {
      copy = graph.create(Operation.LEAF, Kind.REFERENCE, origin, copy);
      copy.detail = HostMethod.of(Stubs.class, "firstNonNull", Intrinsic.Effect.NONE);
      copy.type = object.type;
      added.add(copy);
    }
    redirect(value, copy, block);
    block.addFirst(added);
  }

  private void redirect(Node value, Node copy, Block from) {
    // Blocks above may share a state, and must keep theirs as it is.
    Map<FrameState, FrameState> states = new HashMap<>();
    for (Node user : uses.of(value)) {
      for (int i = 0; i < user.inputs.length; i++) {
        Block place = user.is(Operation.PHI) ? user.block().predecessors.get(i) : user.block();
        if (user.inputs[i] == value && from.dominates(place)) {
          user.inputs[i] = copy;
        }
      }
      if (user.state != null && from.dominates(user.block())) {
        user.state = states.computeIfAbsent(user.state, state -> state.replacing(value, copy));
      }
    }
  }
}
