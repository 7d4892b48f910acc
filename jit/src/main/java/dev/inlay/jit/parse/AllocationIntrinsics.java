package dev.inlay.jit.parse;

import static dev.inlay.runtime.natives.binding.Intrinsic.Effect.READS;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.code.Stubs;
import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.HostMethod;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.jit.ir.TypeFact;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.objects.Cloning;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The JDK's methods that make objects, in forms that the analyses can remove. */
final class AllocationIntrinsics {
  private static final double LIKELY = 0.99;
  private static final int LARGEST_COPY = 64;
  private static final int LONGEST_COPY = 8;

  private final Builder builder;
  private final Graph graph;
  private final Constants constants;

  AllocationIntrinsics(Builder builder) {
    this.builder = builder;
    this.graph = builder.graph;
    this.constants = builder.constants;
  }

  /** As one operation, a box that is only unboxed can go, whether it would be new or shared. */
  @Nullable Node box(VmMethod valueOf, Node value) {
    long cache = value.kind == Kind.REFERENCE ? 0 : Boxes.cacheOf(valueOf.holder);
    VmField field = valueOf.holder.field("value");
    if (cache == 0 || field.offset() != ObjectLayout.HEADER_SIZE) {
      return null;
    }
    Node narrowed = builder.narrow(field.kind, value);
    long shared =
        narrowed.isConstant()
            ? Boxes.cached(cache, Boxes.firstCached(field.kind), narrowed.bits)
            : 0;
    if (shared != 0) {
      return constants.of(Kind.REFERENCE, shared);
    }
    Node box =
        builder.safepoint(
            Operation.BOX, Kind.REFERENCE, narrowed, constants.of(Kind.REFERENCE, cache));
    box.detail = Access.of(field);
    box.bits = ObjectLayout.length(cache);
    box.type = TypeFact.exactly(valueOf.holder);
    return box;
  }

  Node newArray(Node mirror, Node length, Supplier<Node> call) {
    VmClass component = constants.classOf(mirror);
    if (component != null && component.hasArrayClass()) {
      return new ObjectOperations(builder).newArray(component, length);
    }
    HostMethod quick = HostMethod.of(Stubs.class, "tryNewArray", READS);
    return orElse(builder.leaf(quick, Kind.REFERENCE, mirror, length), call);
  }

  Node cloneOf(Node object, Supplier<Node> call) {
    TypeFact type = builder.typeOf(object);
    VmClass exact = type.exactType();
    if (exact != null && isCopiedByFields(exact)) {
      return copyFields(object, exact);
    }
    long constant = constants.objectOf(object);
    if (exact != null && constant != 0 && isCopiedByElements(exact, constant)) {
      return copyElements(object, exact, ObjectLayout.length(constant));
    }
    Node copy =
        orElse(
            builder.leaf(HostMethod.of(Cloning.class, "tryClone", READS), Kind.REFERENCE, object),
            call);
    builder.prove(copy, type);
    return copy;
  }

  @Nullable Node allocateInstance(Node mirror) {
    VmClass type = constants.classOf(mirror);
    if (type == null
        || type.isAbstract()
        || !type.isInitialized()
        || type == builder.thread.vm.wellKnown().classClass) {
      return null;
    }
    return new ObjectOperations(builder).newInstance(type);
  }

  /** Takes an object that was allocated with no collection, or makes the call if there is none. */
  private Node orElse(Node object, Supplier<Node> call) {
    List<Builder.Outcome> outcomes = new ArrayList<>();
    Builder.Path slow =
        builder.branch(Condition.NE, object, graph.constant(Kind.REFERENCE, 0), LIKELY);
    builder.collect(outcomes, object);
    builder.resume(Objects.requireNonNull(slow));
    builder.collect(outcomes, call.get());
    return builder.merge(outcomes);
  }

  /** A machine that counts charges for the bytes, as the interpreter does. */
  private boolean isCopiedByFields(VmClass type) {
    return !type.isArray()
        && type.instanceSize <= LARGEST_COPY
        && Cloning.isPlain(builder.thread, type)
        && !builder.thread.isCounting;
  }

  /** Such an array is most often an enum's constants, which {@code values} clones. */
  private boolean isCopiedByElements(VmClass type, @Ref long array) {
    return type.isArray()
        && !type.component().isPrimitive()
        && ObjectLayout.length(array) <= LONGEST_COPY
        && !builder.thread.isCounting;
  }

  private Node copyElements(Node array, VmClass type, int length) {
    Node copy = new ObjectOperations(builder).newArray(type.component(), graph.constant(length));
    Access element = Access.element(Kind.REFERENCE);
    for (int i = 0; i < length; i++) {
      Node index = graph.constant(i);
      builder.store(element, copy, index, builder.load(element, array, index));
    }
    return copy;
  }

  private Node copyFields(Node object, VmClass type) {
    Node copy = new ObjectOperations(builder).newInstance(type);
    for (VmField field : type.instanceFields()) {
      builder.store(Access.of(field), copy, builder.load(Access.of(field), object));
    }
    return copy;
  }
}
