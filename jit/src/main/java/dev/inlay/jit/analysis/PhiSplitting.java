package dev.inlay.jit.analysis;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns phis of objects into phis of their fields, as for {@code sum = sum.plus(x)} in a loop. Each
 * phi becomes an allocation that {@link ScalarReplacement} is sure to remove, along with those that
 * fed it. An immutable object that comes into a loop from elsewhere is carried along as the {@link
 * Node#origin}, so that it keeps its identity.
 */
final class PhiSplitting {
  private static final int MAXIMUM_FIELDS = 6;

  private final Graph graph;
  private final Uses uses;
  private final Node model;
  private final Fields fields;
  private final AllocationSinking sinking;

  /** The allocations and phis that flow into each other. */
  private final Set<Node> web = new LinkedHashSet<>();

  /** For each of those that escapes, the block from which it has to be a real object. */
  private final Map<Node, Block> escapes = new LinkedHashMap<>();

  private boolean hasOrigins;

  PhiSplitting(Graph graph, Uses uses, Node allocation) {
    this.graph = graph;
    this.uses = uses;
    this.model = allocation;
    this.fields = new Fields(graph, allocation);
    this.sinking = new AllocationSinking(graph, uses);
  }

  /** Splits the phis that the allocation reaches if that pays, and says whether it did. */
  boolean trySplit() {
    boolean possible =
        fields.all.size() <= MAXIMUM_FIELDS
            && gather(model)
            && web.size() > 1
            && web.stream().allMatch(this::canDissolve)
            && pays()
            && !(hasOrigins && mayChangeOrigins());
    if (possible) {
      split();
    }
    return possible;
  }

  private boolean gather(Node value) {
    if (!web.add(value)) {
      return true;
    }
    for (int i = 0; value.is(Operation.PHI) && i < value.inputs.length; i++) {
      boolean livesOn = !uses.reachedFrom(List.of(value.block()), value.inputs[i]).isEmpty();
      boolean joins = canJoin(value.inputs[i]) && !(livesOn && canBeOrigin(value, i));
      hasOrigins |= !joins;
      if (joins ? !gather(value.inputs[i]) : !canBeOrigin(value, i)) {
        return false;
      }
    }
    return uses.of(value).stream()
        .allMatch(user -> !user.is(Operation.PHI) || !canJoin(user) || gather(user));
  }

  private boolean canJoin(Node value) {
    for (int i = 0; value.is(Operation.PHI) && i < value.inputs.length; i++) {
      Node input = value.inputs[i];
      if (!input.is(Operation.PHI) && !isLikeModel(input) && !canBeOrigin(value, i)) {
        return false;
      }
    }
    return value.is(Operation.PHI) || isLikeModel(value);
  }

  private boolean isLikeModel(Node value) {
    return value.is(model.operation) && value.type.type() == fields.type;
  }

  /** Guards before the loop check the object's class, so it should be likely to have that class. */
  private boolean canBeOrigin(Node phi, int edge) {
    Loop loop = graph.loops.get(phi.block());
    VmClass known = phi.inputs[edge].type.type();
    return edge == 0
        && graph.isBold
        && loop != null
        && loop.checkpoint() != null
        && !phi.inputs[edge].isConstant()
        && (known == null || known == fields.type)
        && uses.of(phi).stream()
            .anyMatch(user -> user.is(Operation.LOAD) && loop.spine().contains(user.block()));
  }

  private boolean canDissolve(Node value) {
    List<Node> escaping = new ArrayList<>();
    List<Block> merges = new ArrayList<>();
    for (Node user : uses.of(value)) {
      if (user.is(Operation.PHI) && web.contains(user)) {
        merges.add(user.block());
      } else if (user.is(Operation.PHI) || Uses.isEscape(user, value, fields.type)) {
        escaping.add(user);
      }
    }
    // An object that lived on beside its phi, or in two of them, would have become two objects.
    if (!uses.reachedFrom(merges, value).isEmpty()
        || merges.stream().distinct().count() < merges.size()
        || sinking.isHeldUnderLock(value)) {
      return false;
    } else if (escaping.isEmpty()) {
      return true;
    }
    Block block = AllocationSinking.dominatorOf(escaping, value);
    escapes.put(value, block);
    return sinking.canSink(value, block)
        && web.stream().allMatch(member -> member.state == null)
        && web.stream()
            .filter(member -> member.is(Operation.PHI))
            .flatMap(phi -> Uses.places(phi, value).stream())
            .noneMatch(block::dominates);
  }

  private boolean pays() {
    double before =
        web.stream().filter(this::isLikeModel).mapToDouble(node -> node.block().frequency).sum();
    double after = escapes.values().stream().mapToDouble(block -> block.frequency).sum();
    return after <= AllocationSinking.WORTHWHILE * before;
  }

  /** An origin's fields are read early, so they must be final and its constructor finished. */
  private boolean mayChangeOrigins() {
    boolean[] found = {!fields.all.stream().allMatch(VmField::isSetOnlyByConstructors)};
    graph.forEachNode(
        node ->
            found[0] |=
                node.is(Operation.STORE)
                    && fields.all.contains(node.access().field())
                    && !isConstruction(node));
    return found[0];
  }

  private boolean isConstruction(Node store) {
    Node object = store.inputs[0];
    return object.is(Operation.NEW) && (web.contains(object) || object.block == store.block);
  }

  private void split() {
    Map<Node, List<Node>> parts = new LinkedHashMap<>();
    Map<Node, Node> objects = new HashMap<>();
    for (Node value : web) {
      objects.put(value, value.is(Operation.PHI) ? assemble(value, parts) : value);
    }
    escapes.forEach(
        (value, block) -> sinking.sink(value, Objects.requireNonNull(objects.get(value)), block));
    parts.forEach(
        (phi, phis) -> {
          for (int edge = 0; edge < phi.inputs.length; edge++) {
            List<Node> values = takeApart(phi, edge, objects.get(phi.inputs[edge]));
            for (int i = 0; i < phis.size(); i++) {
              phis.get(i).inputs[edge] = values.get(i);
            }
          }
          phi.replaceWith(Objects.requireNonNull(objects.get(phi)));
        });
    graph.applyReplacements();
  }

  /** Makes a phi for each field and for the origin, and the object that they stand for. */
  private Node assemble(Node phi, Map<Node, List<Node>> parts) {
    List<Node> phis = new ArrayList<>();
    fields.all.forEach(field -> phis.add(emptyPhi(phi.block(), field.kind)));
    List<Node> added = new ArrayList<>();
    Node object = fields.allocate(phis, added);
    if (hasOrigins) {
      phis.add(emptyPhi(phi.block(), Kind.REFERENCE));
      object.addInput(phis.get(phis.size() - 1));
    }

    phi.block().addFirst(added);
    parts.put(phi, phis);
    return object;
  }

  private Node emptyPhi(Block block, Kind kind) {
    return block.add(graph.create(Operation.PHI, kind, new Node[block.predecessors.size()]));
  }

  /** The fields and the origin of what an edge brings: an object of the web, or else another. */
  private List<Node> takeApart(Node phi, int edge, @Nullable Node object) {
    Node source = object != null ? object : phi.inputs[edge];
    Block from = phi.block().predecessors.get(edge);
    if (object == null) {
      checkClass(source, Objects.requireNonNull(graph.loops.get(phi.block())));
    }
    List<Node> values = new ArrayList<>();
    fields.load(source, values);
    values.forEach(from::addBeforeEnd);
    Node origin = object == null ? source : object.origin();
    values.add(origin != null ? origin : graph.constant(Kind.REFERENCE, 0));
    return values;
  }

  private void checkClass(Node object, Loop loop) {
    loop.guardBefore(graph, Condition.NE, object, graph.constant(Kind.REFERENCE, 0));
    Node classId = graph.create(Operation.LOAD, Kind.INT, object);
    classId.detail = Access.CLASS_ID;
    loop.preheader().addBeforeEnd(classId);
    loop.guardBefore(graph, Condition.EQ, classId, graph.constant(fields.type.id));
  }
}
