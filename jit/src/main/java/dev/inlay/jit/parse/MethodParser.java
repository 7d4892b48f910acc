package dev.inlay.jit.parse;

import static dev.inlay.runtime.classfile.Opcodes.*;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.interpreter.Operand;
import dev.inlay.interpreter.Profile;
import dev.inlay.interpreter.bytecode.Bytecode;
import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.interpreter.bytecode.Operations;
import dev.inlay.jit.code.Stubs;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.FrameState;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.HostMethod;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.jit.ir.Reason;
import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.linking.RuntimeConstantPool;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Intrinsic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses one method, or one inlined call of it, by running its blocks on frames of nodes. */
final class MethodParser {
  private static final int LONG_LOOP = 200;

  /** A way into a block that is not parsed yet. */
  private record Edge(Builder.Path path, Frame frame) {}

  /** A loop's first block, and the frame whose phis its back edges feed. */
  private record Header(Block block, Frame frame, long uncounted) {}

  final InterpretedMethod method;
  final @Nullable MethodParser caller;
  final History history;

  /** How often this method runs for each run of the compiled one. */
  private final double frequency;

  private final double entryFrequency;
  private final Builder builder;
  private final Graph graph;
  private final Bytecode code;
  private final @Nullable FrameState callerState;
  private final @Nullable Location callerLocation;
  private final boolean callersIntervene;
  private final Map<ControlFlow.Vertex, List<Edge>> edges = new HashMap<>();
  private final Map<ControlFlow.Vertex, Header> headers = new HashMap<>();
  private final List<Builder.Outcome> returns = new ArrayList<>();

  private Frame frame;
  private Map<Integer, ControlFlow.Vertex> successors = Map.of();
  private int index;
  private int depthBefore;

  /** The length of the run that the current instruction has started, if the machine counts. */
  private int runCounted;

  /** Whether one pass of a loop is being parsed as straight code. */
  boolean isUnrolling;

  /** For listings, as all of a method's returns become one. */
  @Nullable Location lastReturn;

  private @Nullable Location location;

  MethodParser(
      Builder builder, InterpretedMethod method, @Nullable MethodParser caller, double frequency) {
    this.frequency = frequency;
    this.entryFrequency = Math.max(builder.block().frequency, Double.MIN_NORMAL);
    this.builder = builder;
    this.graph = builder.graph;
    this.method = method;
    this.code = method.code;
    this.caller = caller;
    this.history = History.of(method);
    this.frame = new Frame(method);
    this.callerState = caller == null ? null : caller.stateDuringCall();
    this.callerLocation = caller == null ? null : caller.location();
    this.callersIntervene = caller != null && caller.intervenes();
    builder.constants.retain(method.method.holder);
  }

  /** Parses the method, goes on where its returns meet, and gives its result. */
  Node parse(List<Node> arguments) {
    ControlFlow flow = controlFlow(0);
    int local = 0;
    for (Node argument : arguments) {
      frame.locals[local] = argument;
      local += argument.kind.isWide() ? 2 : 1;
    }
    builder.enter(this);
    if (method.method.isSynchronized()) {
      VmMethod locking = method.method;
      Node lock = locking.isStatic() ? builder.constants.mirror(locking.holder) : arguments.get(0);
      frame.lock = lock;
      new ObjectOperations(builder).lock(lock, true);
    }
    return parse(flow);
  }

  Node parseFromLoop(int header, Frame entryFrame) {
    frame = entryFrame;
    builder.enter(this);
    return parse(controlFlow(header));
  }

  private ControlFlow controlFlow(int entry) {
    boolean prune =
        (trustsProfile() || builder.effort.isRetry()) && !History.of(method).asksCompiler;
    return new ControlFlow(method, entry, prune);
  }

  /** How often the current call is made for each run of the compiled method. */
  double frequencyOfCall() {
    if (InliningPolicy.isForced(method.method)) {
      // Such a method has many callers, which its profile does not tell apart.
      return frequency * builder.block().frequency / entryFrequency;
    }
    Profile profile = method.profile; // Beside a long loop, what runs once a call is cold.
    double runs = Math.max(1, Math.max(profile.invocations(), profile.backEdges() / LONG_LOOP));
    return frequency * profile.calls(index) / runs;
  }

  boolean trustsProfile() {
    return builder.rootHistory.trustsProfile();
  }

  private Node parse(ControlFlow flow) {
    flowTo(flow.vertices.get(0));
    for (ControlFlow.Vertex vertex : flow.vertices) {
      isUnrolling = true;
      for (int pass = 0; pass <= Unrolling.MOST_PASSES && unrolls(vertex); pass++) {
        vertex.body.forEach(this::parseIfReached);
      }
      isUnrolling = false;
      parseIfReached(vertex);
    }
    builder.enter(caller);
    return builder.merge(returns);
  }

  private boolean unrolls(ControlFlow.Vertex vertex) {
    List<Edge> incoming = vertex.body.isEmpty() ? null : edges.get(vertex);
    if (incoming == null || builder.size() > builder.nodeBudget) {
      return false;
    }
    BitSet live = history.liveness().before(vertex.start);
    return incoming.stream().allMatch(edge -> Unrolling.suits(code, vertex, live, edge.frame));
  }

  private void parseIfReached(ControlFlow.Vertex vertex) {
    List<Edge> incoming = edges.remove(vertex);
    if (incoming != null) {
      builder.poll();
      enterBlock(vertex, incoming);
      parseBlock(vertex);
    }
  }

  private void enterBlock(ControlFlow.Vertex vertex, List<Edge> incoming) {
    successors = vertex.successors;
    frame = new Frame(incoming.get(0).frame);
    BitSet live = history.liveness().before(vertex.start);
    if (incoming.size() == 1) {
      builder.resume(incoming.get(0).path);
    } else {
      builder.join(incoming.stream().map(Edge::path).toList());
      live.stream().forEach(i -> frame.locals[i] = phi(incoming, other -> other.local(i)));
      for (int i = 0; i < frame.depth; i++) {
        int depth = i;
        frame.stack[i] = phi(incoming, other -> other.stack[depth]);
      }
    }
    moveTo(vertex.start);
    if (vertex.assigned != null && !isUnrolling) {
      enterLoop(vertex, live, vertex.assigned);
    }
  }

  private Node phi(List<Edge> incoming, Function<Frame, Node> slot) {
    return builder.phi(incoming.stream().map(edge -> slot.apply(edge.frame)).toList());
  }

  private void enterLoop(ControlFlow.Vertex vertex, BitSet live, BitSet assigned) {
    if (builder.rootHistory.speculates()) {
      builder.add(Operation.CHECKPOINT, Kind.VOID).state = stateBefore();
    }
    builder.join(List.of(builder.suspend()));
    for (int i = live.nextSetBit(0); i >= 0; i = live.nextSetBit(i + 1)) {
      if (assigned.get(i)) {
        frame.locals[i] = loopPhi(frame.local(i));
      }
    }
    for (int i = 0; i < frame.depth; i++) {
      frame.stack[i] = loopPhi(frame.stack[i]);
    }
    builder.pollAtRunTime();
    headers.put(vertex, new Header(builder.block(), new Frame(frame), builder.uncounted));
  }

  private Node loopPhi(Node entry) {
    return builder.add(Operation.PHI, entry.kind, null, 1, entry);
  }

  private void parseBlock(ControlFlow.Vertex vertex) {
    int end = code.blockEnd(vertex.start);
    for (int i = vertex.start; i < end && builder.isReachable(); i++) {
      moveTo(i);
      if (builder.thread.isCounting && code.startsRun(i)) {
        runCounted = code.runLength(i);
        builder.uncounted += runCounted;
      }
      try {
        stress();
        parseInstruction(code.opcode(i), code.operand(i));
      } catch (GuestException notLinked) {
        builder.deoptimize(Reason.UNRESOLVED);
      }
    }
    if (builder.isReachable()) {
      jump(end);
    }
  }

  private void moveTo(int instruction) {
    index = instruction;
    depthBefore = frame.depth;
    runCounted = 0;
    location = null;
  }

  private void stress() {
    // The interpreter cannot start at a store, which it may have folded into the instruction
    // before.
    boolean isStore = code.opcode(index) >= ISTORE && code.opcode(index) <= ASTORE;
    if (builder.thread.vm.options.deoptimizeALot && index % 5 == 4 && !isStore) {
      HostMethod check = HostMethod.of(Stubs.class, "survivesStress", Intrinsic.Effect.READS);
      builder.attempt(check, Reason.STRESS);
    }
  }

  private void parseInstruction(int opcode, int operand) {
    switch (opcode) {
      case NOP -> {}
      case ACONST_NULL -> frame.push(graph.constant(Kind.REFERENCE, 0));
      case SIPUSH -> frame.push(graph.constant(operand));
      case LCONST_0, LCONST_1, FCONST_0, FCONST_1, FCONST_2, DCONST_0, DCONST_1 ->
          frame.push(
              graph.constant(Operations.constantKind(opcode), Operations.constantBits(opcode)));
      case LDC -> {
        RuntimeConstantPool pool = method.method.holder.constantPool();
        long bits = pool.loadConstant(builder.thread, operand);
        frame.push(builder.constants.of(pool.constantKind(operand), bits));
      }
      case ILOAD, LLOAD, FLOAD, DLOAD, ALOAD -> frame.push(frame.local(operand));
      case ISTORE, LSTORE, FSTORE, DSTORE, ASTORE -> frame.locals[operand] = frame.pop();
      case IINC -> {
        int local = code.lowOperand(index);
        Node increment = graph.constant(code.highOperand(index));
        frame.locals[local] = builder.arithmetic(IADD, frame.local(local), increment);
      }
      case POP, POP2 -> frame.popWords(1 + opcode - POP);
      case DUP, DUP_X1, DUP_X2, DUP2, DUP2_X1, DUP2_X2 ->
          frame.duplicate(Operations.duplicatedWords(opcode), Operations.skippedWords(opcode));
      case SWAP -> {
        frame.duplicate(1, 1);
        frame.pop();
      }
      case IFEQ, IFNE, IFLT, IFGE, IFGT, IFLE, IFNULL, IFNONNULL -> {
        Node value = frame.pop();
        branch(index, value, graph.constant(value.kind, 0));
      }
      case IF_ICMPEQ,
          IF_ICMPNE,
          IF_ICMPLT,
          IF_ICMPGE,
          IF_ICMPGT,
          IF_ICMPLE,
          IF_ACMPEQ,
          IF_ACMPNE -> {
        Node right = frame.pop();
        branch(index, frame.pop(), right);
      }
      case GOTO -> jump(operand);
      case LOOKUPSWITCH -> switchOn(frame.pop(), code.switchAt(index));
      case IRETURN, LRETURN, FRETURN, DRETURN, ARETURN, RETURN -> returnFromMethod();
      case ATHROW -> throwException();
      case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC ->
          new Invocation(builder, this, index).parse(frame);
      default -> {
        if (Operations.isArithmetic(opcode)) {
          arithmetic(opcode);
        } else {
          new ObjectOperations(builder).parse(method, index, frame);
        }
      }
    }
  }

  private void arithmetic(int opcode) {
    Node[] inputs = frame.pop(Operations.isUnary(opcode) ? 1 : 2).toArray(Node[]::new);
    if (Operations.isIntegerDivision(opcode)) {
      builder.guard(Condition.NE, inputs[1], graph.constant(inputs[1].kind, 0), Reason.EXCEPTION);
    }
    if (!code.feedsBranch(index)) {
      frame.push(builder.arithmetic(opcode, inputs));
    } else if (opcode == LCMP) {
      branch(index + 1, inputs[0], inputs[1]);
    } else {
      branch(index + 1, builder.arithmetic(opcode, inputs), graph.constant(0));
    }
  }

  private void branch(int instruction, Node left, Node right) {
    Condition condition = Condition.of(code.opcode(instruction));
    int target = code.operand(instruction);
    if (target == instruction + 1) {
      jump(target);
    } else if (successors.size() == 1) {
      boolean taken = successors.containsKey(target);
      builder.guard(taken ? condition : condition.negated(), left, right, Reason.UNREACHED);
      jump(taken ? target : instruction + 1);
    } else {
      double taken = method.profile.taken(instruction) + 0.5;
      double total = taken + method.profile.notTaken(instruction) + 0.5;
      Builder.Path otherwise = builder.branch(condition, left, right, taken / total);
      jump(target);
      if (otherwise != null) {
        builder.resume(otherwise);
        jump(instruction + 1);
      }
    }
  }

  private void switchOn(Node key, Bytecode.Switch table) {
    int[] targets = table.targets();
    if (key.isConstant()) {
      int found = Arrays.binarySearch(table.keys(), (int) key.bits);
      jump(targets[found < 0 ? targets.length - 1 : found]);
      return;
    }
    // One successor for each target that has been seen, and one for all of the others.
    long[] counts = method.profile.cases(index);
    Map<Integer, Long> weights = new LinkedHashMap<>();
    int[] choices = Arrays.stream(targets).map(t -> successors.containsKey(t) ? t : -1).toArray();
    for (int i = 0; i < choices.length; i++) {
      weights.merge(choices[i], counts[i] + 1, Long::sum);
    }
    List<Integer> distinct = new ArrayList<>(weights.keySet());
    Arrays.setAll(choices, i -> distinct.indexOf(choices[i]));
    Block from = builder.block();
    builder.end(Operation.SWITCH, key).detail = new Bytecode.Switch(table.keys(), choices);
    double total = Arrays.stream(counts).sum() + counts.length;
    List<Builder.Path> paths =
        weights.values().stream().map(w -> builder.successor(from, w / total)).toList();
    for (int i = 0; i < paths.size(); i++) {
      builder.resume(paths.get(i));
      jump(distinct.get(i));
    }
  }

  private void jump(int target) {
    ControlFlow.Vertex vertex = successors.get(target);
    if (vertex == null) {
      builder.deoptimize(Reason.UNREACHED);
    } else if (builder.isReachable()) {
      flowTo(vertex);
    }
  }

  private void flowTo(ControlFlow.Vertex vertex) {
    Header header = headers.get(vertex);
    if (header == null) {
      edges
          .computeIfAbsent(vertex, unused -> new ArrayList<>())
          .add(new Edge(builder.suspend(), new Frame(frame)));
      return;
    }
    BitSet changing = (BitSet) history.liveness().before(vertex.start).clone();
    changing.and(Objects.requireNonNull(vertex.assigned));
    changing.stream().forEach(i -> header.frame.local(i).addInput(frame.local(i)));
    for (int i = 0; i < frame.depth; i++) {
      header.frame.stack[i].addInput(frame.stack[i]);
    }
    builder.countAllBut(header.uncounted);
    builder.jumpTo(header.block);
  }

  private void returnFromMethod() {
    lastReturn = location();
    if (caller == null && builder.thread.vm.options.sampled) {
      builder.pollAtRunTime().bits = 1;
    }
    Kind kind = method.method.signature().result();
    Node result = kind == Kind.VOID ? builder.nothing : frame.pop();
    if (frame.lock != null) {
      new ObjectOperations(builder).unlock(frame.lock, true);
    }
    builder.collect(
        returns, method.method.holder.isPrivileged ? result : builder.narrow(kind, result));
  }

  private void throwException() {
    Node exception = builder.nonNull(frame.pop());
    if (intervenes()) {
      builder.deoptimize(Reason.EXCEPTION);
    } else {
      builder.end(Operation.THROW, exception);
    }
  }

  Location location() {
    if (location == null) {
      location = new Location(method.method, code.bci(index), callerLocation);
    }
    return location;
  }

  /** Whether an exception here meets a handler or a lock before it leaves the compiled frame. */
  boolean intervenes() {
    return callersIntervene || frame.lock != null || code.isCovered(index);
  }

  /** Whether the call that is being parsed has a deferred allocation waiting for it to return. */
  boolean awaitsConstructor() {
    return !stateDuringCall().virtualObjects.isEmpty();
  }

  /** The state in which the interpreter would run the current instruction. */
  FrameState stateBefore() {
    FrameState state = state(method.pcBefore(index), depthBefore);
    // The interpreter counts a run itself if it resumes at its start.
    state.uncounted = builder.uncounted - runCounted;
    return state;
  }

  /** The state in which the interpreter looks for a handler, or null if there is none to find. */
  @Nullable FrameState stateOnException(boolean inCall) {
    if (!intervenes()) {
      return null;
    }
    return inCall ? stateDuringCall() : stateBefore();
  }

  private FrameState stateDuringCall() {
    return state(method.pcDuringCall(index), frame.depth);
  }

  private FrameState state(@Address long pc, int depth) {
    FrameState state = new FrameState(callerState, method, index, pc);
    state.mayHoldLocks |= code.entersMonitors() && code.isCovered(index);
    BitSet live = history.liveness().before(index);
    for (int i = live.nextSetBit(0); i >= 0; i = live.nextSetBit(i + 1)) {
      state.put(method.layout.local(i), frame.local(i));
    }
    Operand[] operands = method.stackBefore(index);
    for (int i = 0; i < depth; i++) {
      if (!operands[i].isConstant()) {
        state.put(operands[i].slot(), frame.stack[i]);
      }
    }
    if (frame.lock != null) {
      state.methodLocks.add(state.values.size());
      state.put(method.layout.lock(), frame.lock);
    }
    return state;
  }
}
