package dev.inlay.jit.analysis;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Folding;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The users of each allocation and of each phi of references, until the graph next changes. */
final class Uses {
  private final Map<Node, Set<Node>> users = new HashMap<>();

  Uses(Graph graph) {
    graph.forEachNode(
        user ->
            user.forEachUse(
                value -> {
                  if (isObject(value)
                      || (value.is(Operation.PHI) && value.kind == Kind.REFERENCE)) {
                    users.computeIfAbsent(value, unused -> new LinkedHashSet<>()).add(user);
                  }
                }));
  }

  /** Whether a node allocates an instance that is small enough to be kept as its fields. */
  static boolean isObject(Node node) {
    return !node.is(Operation.NEW_ARRAY) && ScalarReplacement.isSmallAllocation(node);
  }

  Set<Node> of(Node value) {
    return users.getOrDefault(value, Set.of());
  }

  /** Where a node uses a value. A phi does so at the end of a predecessor. */
  static List<Block> places(Node user, Node value) {
    if (!user.is(Operation.PHI)) {
      return List.of(user.block());
    }
    List<Block> places = new ArrayList<>();
    for (int i = 0; i < user.inputs.length; i++) {
      if (user.inputs[i] == value) {
        places.add(user.block().predecessors.get(i));
      }
    }
    return places;
  }

  /** The blocks that use a value and that control can reach from these before it is made again. */
  Set<Block> reachedFrom(List<Block> starts, Node value) {
    Set<Block> reached = new HashSet<>();
    Deque<Block> work = new ArrayDeque<>(starts);
    while (!work.isEmpty()) {
      Block block = work.pop();
      if (block != value.block && reached.add(block)) {
        work.addAll(block.successors);
      }
    }
    Set<Block> used = new HashSet<>();
    of(value).forEach(user -> used.addAll(places(user, value)));
    used.retainAll(reached);
    return used;
  }

  /** Whether a user needs the object itself, which is of this class, and not just its fields. */
  static boolean isEscape(Node user, Node object, VmClass type) {
    int position = Arrays.asList(user.inputs).lastIndexOf(object);
    if (position != 0) {
      return position > 0;
    }
    return switch (user.operation) {
      case LOAD, STORE ->
          !user.access().equals(Access.CLASS_ID) && !ScalarReplacement.isFieldOf(type, user);
      case GUARD -> user.condition() != Condition.NE || !Folding.isNull(user.inputs[1]);
      case IF -> !Folding.isNull(user.inputs[1]);
      default -> !user.is(Operation.TYPE_TEST);
    };
  }
}
