package dev.inlay.jit.analysis;

import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Makes the nodes that take objects of one class apart, and that put them together. */
final class Fields {
  final VmClass type;
  final List<VmField> all;

  private final Graph graph;
  private final Node model;

  /** Objects will be made as {@code model} is: as a new instance, or as a box. */
  Fields(Graph graph, Node model) {
    this.graph = graph;
    this.model = model;
    this.type = Objects.requireNonNull(model.type.type());
    this.all = type.instanceFields();
  }

  /** Appends the loads of an object's fields to {@code nodes}, and returns them. */
  List<Node> load(Node object, List<Node> nodes) {
    List<Node> loads = new ArrayList<>();
    for (VmField field : all) {
      Node load = graph.create(Operation.LOAD, field.kind, object);
      load.detail = Access.of(field);
      loads.add(load);
    }
    nodes.addAll(loads);
    return loads;
  }

  /** Appends the making of an object with these values to {@code nodes}, and returns the object. */
  Node allocate(List<Node> values, List<Node> nodes) {
    Node object = graph.create(model.operation, Kind.REFERENCE);
    object.type = model.type;
    object.detail = model.detail;
    object.bits = model.bits;
    nodes.add(object);
    if (model.is(Operation.BOX)) {
      object.inputs = new Node[] {values.get(0), model.inputs[1]};
      return object;
    }
    for (int i = 0; i < all.size(); i++) {
      Node store = graph.create(Operation.STORE, Kind.VOID, object, values.get(i));
      store.detail = Access.of(all.get(i));
      nodes.add(store);
    }
    return object;
  }
}
