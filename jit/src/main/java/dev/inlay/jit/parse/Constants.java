package dev.inlay.jit.parse;

import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.jit.ir.TypeFact;
import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassStorage;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The objects that a compilation knows, and the fields of theirs that cannot change. */
final class Constants {
  private static final String STABLE = "Ljdk/internal/vm/annotation/Stable;";

  private final VmThread thread;
  private final Graph graph;
  private final ClassStorage storage;
  private final List<Node> objects = new ArrayList<>();
  private final Set<ClassStorage> retained = new HashSet<>();

  /** The constant arrays whose elements, once set, are constants too. */
  private final Set<Node> stableArrays = new HashSet<>();

  Constants(VmThread thread, Graph graph, CodeDescription target) {
    this.thread = thread;
    this.graph = graph;
    this.storage = target.storage();
    retain(target.method.method.holder);
  }

  /** Notes a class whose ids the code holds, and which it therefore must not outlive. */
  void retain(VmClass type) {
    if (!type.storage.isPermanent && retained.add(type.storage)) {
      storage.addHolder(type.mirror());
    }
  }

  Node of(Kind kind, long bits) {
    if (kind != Kind.REFERENCE || bits == 0) {
      return graph.constant(kind, bits);
    }
    VmClass type = thread.classOf(bits);
    if (type == thread.vm.wellKnown().classClass) {
      return mirror(thread.vm.methodArea.mirrors.classOf(bits));
    }
    for (Node known : objects) {
      if (Memory.getLong(known.bits) == bits) {
        return known;
      }
    }
    Node node = graph.create(Operation.OBJECT, kind);
    node.bits = storage.roots.add(bits);
    node.type = TypeFact.exactly(type);
    objects.add(node);
    return node;
  }

  Node mirror(VmClass type) {
    retain(type);
    Node node = graph.constant(Kind.REFERENCE, type.mirror());
    node.type = TypeFact.exactly(thread.vm.wellKnown().classClass);
    return node;
  }

  /** The object that a node is known to be, or 0. It is stale after the next poll. */
  @Ref
  long objectOf(Node node) {
    return node.is(Operation.OBJECT)
        ? Memory.getLong(node.bits)
        : node.isConstant() ? node.bits : 0;
  }

  /** The class that a node is known to be the mirror of. */
  @Nullable VmClass classOf(Node node) {
    return node.isConstant() && node.bits != 0
        ? thread.vm.methodArea.mirrors.classOf(node.bits)
        : null;
  }

  /** The value of a field of a known object or class, if it can no longer change. */
  @Nullable Node read(Node base, VmField field) {
    long object = objectOf(base);
    if (object == 0 || !(field.isStatic() || thread.classOf(object).isSubtypeOf(field.holder))) {
      return null;
    }
    boolean stable =
        field.holder.isPrivileged && field.info != null && field.info.hasAnnotation(STABLE);
    long bits = field.get(object);
    if (stable ? bits == 0 : !isSettled(field, bits)) {
      return null;
    }
    Node value = of(field.kind, bits);
    if (stable && field.descriptor.startsWith("[")) {
      stableArrays.add(value);
    }
    return value;
  }

  @Nullable Node readElement(Node array, Node index) {
    if (!stableArrays.contains(array) || !index.isConstant()) {
      return null;
    }
    long object = objectOf(array);
    if (index.bits < 0 || index.bits >= ObjectLayout.length(object)) {
      return null;
    }
    Kind kind = thread.classOf(object).component().kind;
    long bits = kind.load(GuestArrays.element(object, (int) index.bits, kind.shift));
    return bits == 0 ? null : of(kind, bits);
  }

  /** Whether this is the target of a call site that is known. */
  boolean isCallSiteTarget(Node base, VmField field) {
    return field.name.equals("target")
        && field.holder.name.equals("java/lang/invoke/CallSite")
        && base.is(Operation.OBJECT)
        && thread.classOf(objectOf(base)).isSubtypeOf(field.holder);
  }

  /** Whether a final field is one that programs do not change behind the language's back. */
  static boolean isTrusted(VmField field) {
    VmClass holder = field.holder;
    boolean core =
        holder.loader.isBoot()
            && (holder.packageName.equals("java/lang/invoke")
                || holder.packageName.equals("java/lang"));
    // The machine itself changes the standard streams and the targets of call sites.
    boolean exception =
        core
            && (holder.name.equals("java/lang/System")
                || holder.name.equals("java/lang/invoke/CallSite"));
    return field.isFinal() && !exception && (core || field.isTrustedFinal());
  }

  /** An instance field that is still 0 may belong to an object whose constructor has not ended. */
  private static boolean isSettled(VmField field, long bits) {
    return isTrusted(field)
        && (field.isStatic()
            ? field.holder.isInitialized()
            : bits != 0
                || field.holder.packageName.equals("java/lang/invoke")
                || field.holder.name.equals("java/lang/String"));
  }

  /**
   * What the verifier guarantees of a value with this descriptor, which is nothing for interfaces.
   */
  TypeFact declaredType(VmClass declarer, String descriptor) {
    if (Kind.of(descriptor) != Kind.REFERENCE) {
      return TypeFact.UNKNOWN;
    }
    try {
      VmClass type = declarer.loader.loadType(thread, descriptor);
      VmClass element = type;
      while (element.isArray()) {
        element = element.component();
      }
      return element.isInterface() ? TypeFact.UNKNOWN : TypeFact.subtypeOf(type, false);
    } catch (GuestException notLoaded) {
      return TypeFact.UNKNOWN;
    }
  }
}
