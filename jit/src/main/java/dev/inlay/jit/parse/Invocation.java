package dev.inlay.jit.parse;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.interpreter.Profile;
import dev.inlay.interpreter.bytecode.Bytecode;
import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.HostMethod;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.jit.ir.Reason;
import dev.inlay.jit.ir.TypeFact;
import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.linking.CallTarget;
import dev.inlay.runtime.linking.InstructionLinker;
import dev.inlay.runtime.linking.PolymorphicMethods;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.LookupCache;
import dev.inlay.runtime.methodarea.Selection;
import dev.inlay.runtime.methodarea.Signature;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses one invoke instruction: it narrows down the callee, and inlines it or calls it. */
final class Invocation {
  /** The share of calls that makes a receiver worth a test of its own, when there are others. */
  private static final double DOMINANT = 0.3;

  private record Candidate(VmClass receiver, VmMethod callee, double share) {}

  private final Builder builder;
  private final Graph graph;
  private final VmThread thread;
  private final MethodParser scope;
  private final Profile profile;
  private final int index;

  Invocation(Builder builder, MethodParser scope, int index) {
    this.builder = builder;
    this.graph = builder.graph;
    this.thread = builder.thread;
    this.scope = scope;
    this.profile = scope.method.profile;
    this.index = index;
  }

  void parse(Frame frame) {
    VmMethod caller = scope.method.method;
    Bytecode code = scope.method.code;
    int opcode = code.opcode(index);
    CallTarget target =
        InstructionLinker.linkInvoke(thread, caller, opcode, code.operand(index), code.bci(index));
    boolean hasReceiver = opcode != Opcodes.INVOKESTATIC && opcode != Opcodes.INVOKEDYNAMIC;
    String descriptor = caller.holder.constantPool().symbols.memberDescriptor(code.operand(index));
    Signature signature = Signature.of(descriptor, hasReceiver);
    List<Node> arguments = frame.pop(signature.arguments().size());
    if (target.appendix() != 0) {
      arguments.add(builder.constants.of(Kind.REFERENCE, Memory.getLong(target.appendix())));
    }
    if (hasReceiver && arguments.get(0).is(Operation.VIRTUAL)) {
      arguments.set(0, new ObjectOperations(builder).allocateDeferred(arguments.get(0), frame));
    }
    if (hasReceiver) {
      builder.nonNull(arguments.get(0));
    }
    if (target.method().isStatic()) {
      new ObjectOperations(builder).requireInitialized(target.method().holder);
    }
    Node result = invoke(target, arguments, true);
    if (signature.result() != Kind.VOID) {
      frame.push(result);
    }
  }

  /** The profile describes the instruction's own receiver, not one behind a method handle. */
  private Node invoke(CallTarget target, List<Node> arguments, boolean profiled) {
    VmMethod method = target.method();
    if (ClassRecord.isObjectConstructor(method)) {
      return beginLife(method, arguments);
    }
    if (target.dispatch() == CallTarget.Dispatch.DIRECT) {
      return invokeExactly(method, arguments, 1);
    }
    Node receiver = arguments.get(0);
    TypeFact fact = builder.typeOf(receiver);
    VmClass type = fact.type();
    if (type != null && !type.isInterface() && type.isSubtypeOf(method.holder)) {
      VmMethod selected = Selection.select(type, method);
      if (selected.info != null && (fact.exact() || selected.isStaticallyBound())) {
        return invokeExactly(selected, arguments, 1);
      }
      // The receiver's class has a vtable entry for what implements an interface method.
      // A receiver check may stand for invokespecial, which must not select.
      boolean usesVtable =
          method.info != null && selected.vtableIndex() != VmMethod.NO_VTABLE_INDEX;
      method = usesVtable ? selected : method;
    }
    List<Candidate> candidates = profiled ? candidates(method, type) : List.of();
    boolean complete = scope.trustsProfile() && profile.otherReceivers(index) == 0;
    if (!method.holder.isInterface()
        && !method.isAbstract()
        && !method.isOverridden()
        && !(complete && candidates.size() == 1)) {
      builder.guard(
          Condition.EQ, methodId(method, receiver), graph.constant(method.id), Reason.RECEIVER);
      builder.prove(receiver, TypeFact.subtypeOf(method.holder, true));
      return invokeExactly(method, arguments, 1);
    }
    return invokeByProfile(method, arguments, candidates, complete);
  }

  /** {@code Object}'s constructor does nothing, unless the receiver has a finalizer. */
  private Node beginLife(VmMethod constructor, List<Node> arguments) {
    Node receiver = arguments.get(0);
    VmClass exact = builder.typeOf(receiver).exactType();
    if (exact != null && !exact.hasFinalizer) {
      return invokeExactly(constructor, arguments, 1);
    }
    Node selected = builder.loadFromRecord(receiver, Kind.INT, ClassRecord.BIRTH);
    if (exact != null || !builder.rootHistory.speculates()) {
      return call(constructor, selected, arguments);
    }
    builder.guard(Condition.EQ, selected, graph.constant(constructor.id), Reason.SPECULATION);
    return invokeExactly(constructor, arguments, 1);
  }

  private Node invokeByProfile(
      VmMethod method, List<Node> arguments, List<Candidate> candidates, boolean complete) {
    Node receiver = arguments.get(0);
    List<Builder.Outcome> outcomes = new ArrayList<>();
    double rest = 1;
    for (int i = 0; i < candidates.size(); i++) {
      Candidate candidate = candidates.get(i);
      if (!builder.isReachable() || (!complete && candidate.share < DOMINANT)) {
        break;
      }
      Node actual = builder.classId(receiver);
      Node expected = graph.constant(candidate.receiver.id);
      Builder.Path otherwise = null;
      if (complete && i == candidates.size() - 1) {
        builder.guard(Condition.EQ, actual, expected, Reason.RECEIVER);
      } else {
        otherwise = builder.branch(Condition.EQ, actual, expected, candidate.share / rest);
      }
      rest = Math.max(rest - candidate.share, 0.001);
      builder.collect(outcomes, invokeExactly(candidate.callee, arguments, candidate.share));
      if (otherwise != null) {
        builder.resume(otherwise);
      }
    }
    if (builder.isReachable()) {
      builder.collect(outcomes, call(method, methodId(method, receiver), arguments));
    }
    return builder.merge(outcomes);
  }

  /** The profiled receivers that are possible here, the commonest first. */
  private List<Candidate> candidates(VmMethod method, @Nullable VmClass bound) {
    List<Candidate> candidates = new ArrayList<>();
    double calls = Math.max(1, profile.calls(index));
    for (Profile.Receiver seen : profile.receivers(index)) {
      VmClass type = thread.vm.methodArea.findClass(seen.classId());
      if (type != null
          && !ControlFlow.isFluke(seen.count(), profile.calls(index))
          && type.isSubtypeOf(method.holder)
          && (bound == null || type.isSubtypeOf(bound))) {
        VmMethod callee = Selection.select(type, method);
        builder.constants.retain(type);
        if (callee.info != null) {
          candidates.add(new Candidate(type, callee, Math.min(1, seen.count() / calls)));
        } else {
          return List.of();
        }
      }
    }
    candidates.sort(Comparator.comparing(Candidate::share).reversed());
    return candidates;
  }

  private Node methodId(VmMethod method, Node receiver) {
    if (!method.holder.isInterface()) {
      return builder.loadFromRecord(receiver, Kind.INT, ClassRecord.vtableOffset(method));
    }
    builder.constants.retain(method.holder);
    HostMethod lookUp = HostMethod.of(LookupCache.class, "interfaceTarget", Intrinsic.Effect.NONE);
    return builder.leaf(lookUp, Kind.INT, builder.classId(receiver), graph.constant(method.id));
  }

  private Node invokeExactly(VmMethod callee, List<Node> arguments, double share) {
    if (!builder.isReachable()) {
      return builder.nothing;
    }
    builder.constants.retain(callee.holder);
    Supplier<Node> call = () -> call(callee, graph.constant(callee.id), arguments);
    Node result =
        callee.info == null
            ? followHandle(callee, arguments)
            : new ReflectionIntrinsics(builder, scope).apply(callee, arguments);
    if (result == null && callee.info != null) {
      result = new Intrinsics(builder).apply(callee, arguments, call);
    }
    if (result != null) {
      return result;
    }
    double frequency = scope.frequencyOfCall() * share;
    InterpretedMethod body =
        new InliningPolicy(builder, scope).bodyToInline(callee, arguments, frequency);
    result =
        body != null
            ? new MethodParser(builder, body, scope, frequency).parse(arguments)
            : call.get();
    noteBox(callee, arguments, result);
    return result;
  }

  /**
   * A box holds what it was made from, whether it is new or from the cache, so unboxing is free.
   */
  private void noteBox(VmMethod callee, List<Node> arguments, Node result) {
    if (callee.name.equals("valueOf") && callee.isStatic() && arguments.size() == 1) {
      Kind kind = callee.signature().arguments().get(0);
      if (kind != Kind.REFERENCE && callee.holder.name.equals(Boxes.className(kind))) {
        builder.prove(result, TypeFact.exactly(callee.holder));
        builder.settle(
            result, callee.holder.field("value"), builder.narrow(kind, arguments.get(0)));
      }
    }
  }

  /** Sees through the jumps of method handles, where their targets are constants. */
  private @Nullable Node followHandle(VmMethod jump, List<Node> arguments) {
    WellKnown known = thread.vm.wellKnown();
    boolean basic = jump.name.equals("invokeBasic");
    long member = builder.constants.objectOf(arguments.get(basic ? 0 : arguments.size() - 1));
    if (member != 0 && basic) {
      member = known.lambdaFormEntry.getRef(known.methodHandleForm.getRef(member));
    }
    if (member == 0) {
      return PolymorphicMethods.selectsByReceiver(jump) ? null : callThroughHandle(jump, arguments);
    }
    VmMethod callee = thread.methods.method(known.memberNameTarget.getInt(member));
    List<Node> passed = basic ? arguments : arguments.subList(0, arguments.size() - 1);
    if (!fits(passed, callee)) {
      // Only the JDK's own code can get this wrong, but inlining it would give ill-typed host code.
      return null;
    }
    if (!callee.isStatic()) {
      builder.nonNull(passed.get(0));
    }
    boolean selects = PolymorphicMethods.selectsByReceiver(jump);
    return invoke(selects ? CallTarget.virtual(callee) : CallTarget.direct(callee), passed, false);
  }

  private static boolean fits(List<Node> arguments, VmMethod callee) {
    return arguments.stream()
        .map(argument -> argument.kind.computational())
        .toList()
        .equals(callee.signature().arguments().stream().map(Kind::computational).toList());
  }

  /** Makes the jump here, where the host can profile it apart from every other handle's. */
  private Node callThroughHandle(VmMethod jump, List<Node> arguments) {
    WellKnown known = thread.vm.wellKnown();
    Node member = arguments.get(arguments.size() - 1);
    if (!jump.name.equals("linkToStatic")) {
      builder.nonNull(arguments.get(0));
    }
    if (jump.name.equals("invokeBasic")) {
      Node form = builder.load(Access.of(known.methodHandleForm), arguments.get(0));
      member = builder.load(Access.of(known.lambdaFormEntry), form);
    }
    return call(jump, builder.load(Access.of(known.memberNameTarget), member), arguments);
  }

  private Node call(VmMethod method, Node methodId, List<Node> arguments) {
    List<Node> inputs = new ArrayList<>(arguments);
    inputs.add(0, methodId);
    Node result =
        builder.safepoint(Operation.CALL, method.signature().result(), inputs.toArray(Node[]::new));
    result.type =
        builder.constants.declaredType(method.holder, Descriptors.returnType(method.descriptor));
    return result.kind == Kind.VOID ? builder.nothing : result;
  }
}
