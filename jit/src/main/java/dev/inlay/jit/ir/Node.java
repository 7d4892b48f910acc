package dev.inlay.jit.ir;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Intrinsic;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One operation and the value that it produces. */
public final class Node {
  public final int id;
  public final Kind kind;
  public Operation operation;
  public Node[] inputs;

  /** The operation's constant; see {@link Operation}. */
  public long bits;

  /** An {@link Access}, {@link HostMethod}, {@link Condition}, class or keys, by the operation. */
  public @Nullable Object detail;

  /** What holds for a reference wherever it is used. */
  public TypeFact type = TypeFact.UNKNOWN;

  /** Where the interpreter goes on if this node leaves compiled code. */
  public @Nullable FrameState state;

  public Reason reason = Reason.EXCEPTION;

  /** The guest code that this node came from. */
  public @Nullable Location location;

  /** Null for constants, which are in no block and are materialised at each use. */
  public @Nullable Block block;

  private @Nullable Node replacement;

  Node(int id, Operation operation, Kind kind, Node[] inputs) {
    this.id = id;
    this.operation = operation;
    this.kind = kind;
    this.inputs = inputs;
  }

  public boolean is(Operation other) {
    return operation == other;
  }

  public boolean isConstant() {
    return operation == Operation.CONSTANT;
  }

  /** Whether the value needs a place to be kept in. */
  public boolean isVariable() {
    return block != null && kind != Kind.VOID && operation != Operation.VIRTUAL;
  }

  public Block block() {
    return Objects.requireNonNull(block);
  }

  public Access access() {
    return (Access) Objects.requireNonNull(detail);
  }

  public HostMethod hostMethod() {
    return (HostMethod) Objects.requireNonNull(detail);
  }

  public Condition condition() {
    return (Condition) Objects.requireNonNull(detail);
  }

  public VmClass testedClass() {
    return (VmClass) Objects.requireNonNull(detail);
  }

  /**
   * For an allocation that stands for a phi: the object that it really is, unless that is null at
   * run time. Such an allocation never reaches the templates.
   */
  public @Nullable Node origin() {
    int usual = is(Operation.BOX) ? 2 : 0;
    return (is(Operation.NEW) || is(Operation.BOX)) && inputs.length > usual ? lastInput() : null;
  }

  public void addInput(Node input) {
    inputs = Arrays.copyOf(inputs, inputs.length + 1);
    inputs[inputs.length - 1] = input;
  }

  public Node lastInput() {
    return inputs[inputs.length - 1];
  }

  /**
   * Whether the result depends on nothing but the inputs, once the guards before it have passed.
   */
  public boolean isPure() {
    return switch (operation) {
      case ARITHMETIC, TYPE_TEST -> true;
      case LOAD -> access().isImmutable();
      case LEAF -> hostMethod().effect() == Intrinsic.Effect.NONE;
      default -> false;
    };
  }

  public boolean isGuard() {
    return operation == Operation.GUARD || operation == Operation.BOUNDS_CHECK;
  }

  /** Whether this may change what a load with that access gives, or must come before the load. */
  public boolean kills(Access other) {
    return switch (operation) {
      case STORE -> access().isVolatile() || access().mayAlias(other);
      case LOAD -> access().isVolatile();
      case LEAF ->
          hostMethod().effect() == Intrinsic.Effect.WRITES
              || (hostMethod().effect() == Intrinsic.Effect.WRITES_ARRAYS && other.isElement());
      case POLL -> other.changesAtSafepoints();
      case CALL, RUNTIME_CALL, LOCK -> true;
      default -> false;
    };
  }

  /** Visits the inputs, and the values that the state needs. */
  public void forEachUse(Consumer<Node> visitor) {
    for (Node input : inputs) {
      visitor.accept(input);
    }
    if (state != null) {
      state.values.forEach(visitor);
    }
  }

  /** Makes all uses refer to another node, from the next {@link Graph#applyReplacements} on. */
  public void replaceWith(Node other) {
    replacement = other;
  }

  public boolean isReplaced() {
    return replacement != null;
  }

  public Node resolved() {
    Node node = this;
    while (node.replacement != null) {
      node = node.replacement;
    }
    return node;
  }

  public void resolveInputs() {
    for (int i = 0; i < inputs.length; i++) {
      inputs[i] = inputs[i].resolved();
    }
  }

  /** The whole operation, for listings. */
  public String describe() {
    StringJoiner text = new StringJoiner(" ");
    if (kind != Kind.VOID) {
      text.add(this + " =");
    }
    text.add(
        is(Operation.ARITHMETIC)
            ? Opcodes.name((int) bits)
            : operation.name().toLowerCase(Locale.ROOT));
    Object subject = Folding.isAllocation(this) ? type.type() : detail;
    if (subject != null) {
      text.add(subject.toString());
    }
    Arrays.stream(inputs).forEach(input -> text.add(input.toString()));
    return text.toString();
  }

  @Override
  public String toString() {
    if (!isConstant()) {
      return is(Operation.OBJECT) ? "#object" : "v" + id;
    }
    return switch (kind) {
      case FLOAT -> "#" + Float.intBitsToFloat((int) bits);
      case DOUBLE -> "#" + Double.longBitsToDouble(bits);
      default -> "#" + bits;
    };
  }
}
