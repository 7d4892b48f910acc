package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Folding;
import dev.inlay.jit.ir.FrameState;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Does away with objects and short arrays that never leave the compiled code: their fields become
 * plain values. An exit that needs such an object notes the fields' values, and the deoptimiser
 * makes it then.
 */
final class ScalarReplacement {
  private static final int MAXIMUM_SIZE = 256;
  private static final int MAXIMUM_LENGTH = 8;

  private final Graph graph;
  private final Node object;
  private final List<FrameState.Part> fields = new ArrayList<>();

  /** The fields' values at the end of each block that the allocation dominates. */
  private final Map<Block, Node[]> values = new HashMap<>();

  private final Map<Block, Node[]> phis = new LinkedHashMap<>();
  private final Set<FrameState> described = new HashSet<>();

  private ScalarReplacement(Graph graph, Node object) {
    this.graph = graph;
    this.object = object;
    VmClass type = Objects.requireNonNull(object.type.type());
    for (VmField field : type.instanceFields()) {
      fields.add(new FrameState.Part(field.kind, field.offset()));
    }
    for (int i = 0; type.isArray() && i < object.inputs[0].bits; i++) {
      fields.add(element(type.component().kind, i));
    }
    if (object.origin() != null) {
      fields.add(FrameState.Part.ORIGIN);
    }
  }

  /** Returns whether it removed anything. */
  static boolean run(Graph graph) {
    Set<Node> candidates = new LinkedHashSet<>();
    graph.forEachNode(
        node -> {
          if (isSmallAllocation(node)) {
            candidates.add(node);
          }
        });
    graph.forEachNode(
        node -> {
          FrameState state = node.state;
          if (state != null && (state.mayHoldLocks || !state.methodLocks.isEmpty())) {
            state.values.stream()
                .filter(value -> holdsOtherLocks(state, value))
                .forEach(candidates::remove);
          }
          for (int i = 0; i < node.inputs.length && !candidates.isEmpty(); i++) {
            if (i > 0 || !(accessesField(node) || accessesElement(node) || locksForMethod(node))) {
              candidates.remove(node.inputs[i]);
            }
          }
        });
    for (Node object : candidates) {
      new ScalarReplacement(graph, object).replace();
    }
    graph.applyReplacements();
    return !candidates.isEmpty();
  }

  /**
   * With no memory to make an object in, the deoptimiser drops frames; none may own a real lock.
   */
  private static boolean holdsOtherLocks(FrameState state, Node object) {
    return state.mayHoldLocks
        || state.methodLocks.stream().anyMatch(at -> state.values.get(at) != object);
  }

  /**
   * No other thread can see the object, so nobody needs the lock until the deoptimiser takes it.
   */
  private static boolean locksForMethod(Node node) {
    return (node.is(Operation.LOCK) || node.is(Operation.UNLOCK)) && node.bits == 1;
  }

  private static boolean accessesField(Node node) {
    VmClass type = node.inputs[0].type.type();
    return (node.is(Operation.LOAD) || node.is(Operation.STORE))
        && type != null
        && isFieldOf(type, node);
  }

  /** An access that does not fit the object's class can only be in code that never runs. */
  static boolean isFieldOf(VmClass type, Node access) {
    VmField field = access.access().field();
    return field != null && type.isSubtypeOf(field.holder) && !ClassRecord.isReferent(field);
  }

  private void replace() {
    Block home = object.block();
    for (Block block : graph.blocks.subList(home.order, graph.blocks.size())) {
      if (block == home || values.containsKey(block.dominator)) {
        values.put(block, visit(block, block == home ? defaults() : onEntry(block)));
      }
    }
    phis.forEach(
        (block, merged) -> {
          for (int field = 0; field < merged.length; field++) {
            for (int i = 0; i < block.predecessors.size(); i++) {
              merged[field].inputs[i] = valuesAfter(block.predecessors.get(i))[field];
            }
          }
        });
    home.nodes.remove(object);
    object.inputs = new Node[0];
    object.operation = Operation.VIRTUAL;
    object.state = null;
  }

  private Node[] defaults() {
    Node[] start =
        fields.stream().map(field -> graph.constant(field.kind(), 0)).toArray(Node[]::new);
    if (object.is(Operation.BOX)) {
      start[0] = object.inputs[0];
    }
    Node origin = object.origin();
    if (origin != null) {
      start[start.length - 1] = origin;
    }
    return start;
  }

  private Node[] valuesAfter(Block block) {
    return Objects.requireNonNull(values.get(block));
  }

  private Node[] onEntry(Block block) {
    Node[] first = valuesAfter(block.predecessors.get(0));
    if (!graph.loops.containsKey(block)
        && block.predecessors.stream()
            .allMatch(other -> Arrays.equals(valuesAfter(other), first))) {
      return first.clone();
    }
    Node[] merged = new Node[fields.size()];
    for (int i = 0; i < merged.length; i++) {
      merged[i] =
          block.add(
              graph.create(
                  Operation.PHI, fields.get(i).kind(), new Node[block.predecessors.size()]));
    }
    phis.put(block, merged);
    return merged.clone();
  }

  private Node[] visit(Block block, Node[] current) {
    for (Node node : block.nodes) {
      if (locksForMethod(node) && node.inputs[0] == object) {
        node.replaceWith(graph.constant(0));
      } else if (node.inputs.length > 0 && node.inputs[0] == object) {
        int field = partOf(node);
        if (node.is(Operation.STORE)) {
          current[field] = node.lastInput();
        }
        node.replaceWith(current[field]);
      } else if (node.state != null
          && node.state.values.contains(object)
          && described.add(node.state)) {
        // No store lies between the guards that share a state, so one description serves them all.
        node.state.virtualObjects.add(
            new FrameState.VirtualObject(object, fields, node.state.values.size()));
        node.state.values.addAll(Arrays.asList(current));
      }
    }
    return current;
  }

  private int partOf(Node access) {
    if (access.access().isElement()) {
      return (int) access.inputs[1].bits;
    }
    int part = 0;
    while (fields.get(part).offset() != access.access().offset()) {
      part++;
    }
    return part;
  }

  static boolean isSmallAllocation(Node node) {
    if (node.is(Operation.BOX)) {
      return true;
    }
    VmClass type = node.type.type();
    if (type != null && node.is(Operation.NEW_ARRAY)) {
      // A store into a narrower element would have to cut its value down.
      Kind kind = type.component().kind;
      Node length = node.inputs[0];
      return kind == kind.computational()
          && length.isConstant()
          && length.bits >= 0
          && length.bits <= MAXIMUM_LENGTH;
    }
    return type != null && node.is(Operation.NEW) && type.instanceSize <= MAXIMUM_SIZE;
  }

  private static boolean accessesElement(Node node) {
    Node array = node.inputs[0];
    VmClass type = array.type.type();
    return (node.is(Operation.LOAD) || node.is(Operation.STORE))
        && node.access().isElement()
        && array.is(Operation.NEW_ARRAY)
        && type != null
        && type.component().kind == node.access().kind()
        && Folding.isInBounds(node.inputs[1], array.inputs[0]);
  }

  private static FrameState.Part element(Kind kind, long index) {
    return new FrameState.Part(kind, ObjectLayout.ELEMENTS_OFFSET + (int) (index << kind.shift));
  }
}
