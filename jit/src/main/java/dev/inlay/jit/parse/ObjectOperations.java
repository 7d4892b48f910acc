package dev.inlay.jit.parse;

import static dev.inlay.runtime.classfile.Opcodes.*;
import static dev.inlay.runtime.natives.binding.Intrinsic.Effect.NONE;
import static dev.inlay.runtime.natives.binding.Intrinsic.Effect.READS;
import static dev.inlay.runtime.natives.binding.Intrinsic.Effect.WRITES;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.interpreter.bytecode.Operations;
import dev.inlay.jit.code.Stubs;
import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Bailout;
import dev.inlay.jit.ir.Folding;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.HostMethod;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.jit.ir.Reason;
import dev.inlay.jit.ir.TypeFact;
import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.linking.InstructionLinker;
import dev.inlay.runtime.linking.RuntimeConstantPool;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Parses the instructions that work on objects, arrays and statics. Each check is a guard: the
 * interpreter runs the instruction again, and throws.
 */
final class ObjectOperations {
  private final Builder builder;
  private final Graph graph;
  private final VmThread thread;

  ObjectOperations(Builder builder) {
    this.builder = builder;
    this.graph = builder.graph;
    this.thread = builder.thread;
  }

  void parse(InterpretedMethod interpreted, int index, Frame frame) {
    VmMethod method = interpreted.method;
    RuntimeConstantPool pool = method.holder.constantPool();
    int opcode = interpreted.code.opcode(index);
    int operand = interpreted.code.lowOperand(index);
    switch (opcode) {
      case GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD -> {
        VmField field = InstructionLinker.linkField(thread, method, opcode, operand);
        Node value = opcode == PUTSTATIC || opcode == PUTFIELD ? frame.pop() : null;
        Node base = field.isStatic() ? statics(field.holder) : builder.nonNull(frame.pop());
        if (value == null) {
          frame.push(getField(base, field));
        } else {
          builder.store(Access.of(field), base, builder.narrow(field.kind, value));
        }
      }
      case IALOAD, LALOAD, FALOAD, DALOAD, AALOAD, BALOAD, CALOAD, SALOAD -> {
        Node position = frame.pop();
        frame.push(loadElement(Operations.kindInFamily(opcode - IALOAD), frame.pop(), position));
      }
      case IASTORE, LASTORE, FASTORE, DASTORE, AASTORE, BASTORE, CASTORE, SASTORE -> {
        List<Node> operands = frame.pop(3);
        Kind kind = Operations.kindInFamily(opcode - IASTORE);
        storeElement(kind, operands.get(0), operands.get(1), operands.get(2));
      }
      case ARRAYLENGTH -> frame.push(length(frame.pop()));
      case NEW -> frame.push(newUnconstructed(InstructionLinker.linkNew(thread, method, operand)));
      case NEWARRAY ->
          frame.push(
              newArray(thread.vm.methodArea.primitive(Kind.ofArrayType(operand)), frame.pop()));
      case ANEWARRAY -> frame.push(newArray(pool.resolveClass(thread, operand), frame.pop()));
      case MULTIANEWARRAY -> {
        VmClass type = pool.resolveClass(thread, operand);
        frame.push(newMultiArray(type, frame.pop(interpreted.code.highOperand(index))));
      }
      case CHECKCAST, INSTANCEOF -> {
        Node object = frame.pop();
        Node passes =
            typeTest(
                object, pool, operand, opcode == CHECKCAST, interpreted.profile.onlyTested(index));
        if (opcode == CHECKCAST) {
          builder.require(passes, Reason.EXCEPTION);
        }
        frame.push(opcode == CHECKCAST ? object : passes);
      }
      case MONITORENTER -> lock(builder.nonNull(frame.pop()), false);
      case MONITOREXIT -> unlock(builder.nonNull(frame.pop()), false);
      default -> throw new Bailout("no template for " + Opcodes.name(opcode));
    }
  }

  /** Only the thread that is running a class's initialiser may use the class before it is ready. */
  void requireInitialized(VmClass type) {
    builder.constants.retain(type);
    if (!type.initialization.isLinked() && type.hasFile()) {
      builder.deoptimize(Reason.UNRESOLVED);
    } else if (!type.isInitialized()) {
      HostMethod check = HostMethod.of(Stubs.class, "isInitializing", Intrinsic.Effect.READS);
      builder.require(builder.leaf(check, Kind.INT, graph.constant(type.id)), Reason.UNRESOLVED);
    }
  }

  private Node statics(VmClass holder) {
    requireInitialized(holder);
    return builder.constants.mirror(holder);
  }

  private Node getField(Node base, VmField field) {
    Node known = builder.constants.read(base, field);
    if (known == null) {
      known = builder.settledValue(base, field);
    }
    if (known != null) {
      return known;
    }
    if (builder.constants.isCallSiteTarget(base, field) && builder.scope().trustsProfile()) {
      return presentTarget(base, field);
    }
    Node value = builder.load(Access.of(field), base);
    value.type = builder.constants.declaredType(field.holder, field.descriptor);
    if (field.isVolatile()) {
      builder.hadEffect();
    }
    return value;
  }

  /** Bets that a call site keeps its target. The check is no load, so it stays inside loops. */
  private Node presentTarget(Node callSite, VmField field) {
    Node expected =
        builder.constants.of(Kind.REFERENCE, field.getRef(builder.constants.objectOf(callSite)));
    HostMethod read = HostMethod.of(Stubs.class, "readField", READS);
    Node actual = builder.leaf(read, Kind.REFERENCE, callSite, graph.constant(field.offset()));
    builder.guard(Condition.EQ, actual, expected, Reason.RECEIVER);
    return expected;
  }

  private Node length(Node array) {
    long known = builder.constants.objectOf(builder.nonNull(array));
    return known != 0
        ? graph.constant(ObjectLayout.length(known))
        : builder.load(Access.LENGTH, array);
  }

  /** Masking the length makes any index that passes fit the mask, which the templates rely on. */
  private void checkBounds(Kind kind, Node array, Node position) {
    Node length = length(array);
    if (kind.shift > 0 && builder.target.assumesShortArrays) {
      length = builder.arithmetic(IAND, length, graph.constant(Allocation.SHORT_ARRAY));
    }
    builder.checkBounds(position, length);
  }

  private Node loadElement(Kind kind, Node array, Node position) {
    checkBounds(kind, array, position);
    Node known = builder.constants.readElement(array, position);
    if (known != null) {
      return known;
    }
    Node value = builder.load(Access.element(kind), array, position);
    VmClass type = builder.typeOf(array).type();
    if (kind == Kind.REFERENCE && type != null && type.isArray()) {
      value.type = TypeFact.subtypeOf(type.component(), false);
    }
    // Each variable argument has a type of its own, which the loop's one profile cannot tell.
    Node given = builder.scope().isUnrolling ? builder.settledValue(array, position) : null;
    if (given == null || !builder.rootHistory.speculates()) {
      return value;
    }
    builder.guard(Condition.EQ, value, given, Reason.SPECULATION);
    return given;
  }

  private void storeElement(Kind kind, Node array, Node position, Node value) {
    checkBounds(kind, array, position);
    VmClass exact = builder.typeOf(array).exactType();
    Node stored = value;
    if (kind == Kind.REFERENCE && exact != null && exact.isArray()) {
      builder.require(builder.typeTest(value, exact.component(), true), Reason.EXCEPTION);
    } else if (kind == Kind.REFERENCE && !Folding.isNull(value)) {
      Node objectArray = graph.constant(thread.vm.wellKnown().objectArray.id);
      HostMethod check = HostMethod.of(Stubs.class, "canStore", NONE);
      builder.require(
          builder.leaf(check, Kind.INT, builder.classId(array), objectArray, array, value),
          Reason.EXCEPTION);
    } else if (kind == Kind.BYTE && !(value.isConstant() && value.bits >>> 1 == 0)) {
      Node mask =
          exact != null
              ? graph.constant(ClassRecord.storedBits(thread.metadataBase, exact.id))
              : builder.loadFromRecord(array, Kind.INT, ClassRecord.STORED);
      stored = builder.arithmetic(IAND, value, mask);
    }
    builder.store(Access.element(kind), array, position, stored);
    if (kind == Kind.REFERENCE && array.is(Operation.NEW_ARRAY) && position.isConstant()) {
      builder.settle(array, position, value);
    }
  }

  /**
   * Puts the allocation off until the constructor is called. The object then need not be saved
   * while the arguments are computed, and its first stores need no barrier.
   */
  private Node newUnconstructed(VmClass type) {
    if (builder.effort.isRetry() || builder.scope().intervenes()) {
      return newInstance(type);
    }
    requireInitialized(type);
    Node placeholder = graph.create(Operation.VIRTUAL, Kind.REFERENCE);
    placeholder.block = graph.entry;
    return typed(placeholder, type);
  }

  /** Makes the object that a placeholder stands for, and puts it everywhere in the frame. */
  Node allocateDeferred(Node placeholder, Frame frame) {
    if (builder.scope().intervenes()) {
      throw new Bailout("a handler starts between an allocation and its constructor");
    }
    Node object = newInstance(Objects.requireNonNull(placeholder.type.type()));
    frame.replace(placeholder, object);
    return object;
  }

  Node newInstance(VmClass type) {
    requireInitialized(type);
    return typed(builder.safepoint(Operation.NEW, Kind.REFERENCE), type);
  }

  Node newArray(VmClass component, Node length) {
    VmClass type = component.arrayClass(thread);
    checkLength(length);

    return typed(builder.safepoint(Operation.NEW_ARRAY, Kind.REFERENCE, length), type);
  }

  private Node newMultiArray(VmClass type, List<Node> lengths) {
    lengths.forEach(this::checkLength);
    lengths.addAll(0, List.of(graph.constant(type.id), graph.constant(lengths.size())));
    Node array =
        builder.safepoint(Operation.RUNTIME_CALL, Kind.REFERENCE, lengths.toArray(Node[]::new));
    array.detail = HostMethod.of(Stubs.class, "newMultiArray", WRITES);
    return typed(array, type);
  }

  /** An allocation that throws is tried again by the interpreter, and would be counted twice. */
  private void checkLength(Node length) {
    if (thread.isCounting) {
      builder.guard(Condition.GE, length, graph.constant(0), Reason.EXCEPTION);
    }
  }

  private Node typed(Node allocation, VmClass type) {
    builder.constants.retain(type);
    allocation.type = TypeFact.exactly(type);
    return allocation;
  }

  /** A class that only null was ever tested against is not resolved, and need not be. */
  private Node typeTest(
      Node object, RuntimeConstantPool pool, int classIndex, boolean ifNull, int onlyTested) {
    try {
      VmClass type = pool.resolveClass(thread, classIndex);
      if (onlyTested != 0 && !ClassRecord.isInDisplay(type) && !TypeFact.isLeaf(type)) {
        expect(object, type, thread.vm.methodArea.findClass(onlyTested));
      }
      return builder.typeTest(object, type, ifNull);
    } catch (GuestException notResolved) {
      builder.guard(Condition.EQ, object, graph.constant(Kind.REFERENCE, 0), Reason.UNRESOLVED);
      return graph.constant(ifNull ? 1 : 0);
    }
  }

  /** Bets on the one class that a costly test has met, unless the answer is known anyway. */
  private void expect(Node object, VmClass tested, @Nullable VmClass met) {
    TypeFact fact = builder.typeOf(object);
    VmClass bound = fact.type();
    if (met == null
        || !builder.scope().trustsProfile()
        || fact.exact()
        || object.isConstant()
        || (bound != null && (bound.isSubtypeOf(tested) || !met.isSubtypeOf(bound)))) {
      return;
    }
    builder.constants.retain(met);
    builder.guard(Condition.NE, object, graph.constant(Kind.REFERENCE, 0), Reason.RECEIVER);
    builder.guard(Condition.EQ, builder.classId(object), graph.constant(met.id), Reason.RECEIVER);
  }

  void lock(Node object, boolean ofMethod) {
    builder.add(Operation.LOCK, Kind.VOID, null, ofMethod ? 1 : 0, object);
    builder.hadEffect();
  }

  void unlock(Node object, boolean ofMethod) {
    builder.add(Operation.UNLOCK, Kind.VOID, null, ofMethod ? 1 : 0, object).state =
        builder.checkpoint();
    builder.hadEffect();
  }
}
