package dev.inlay.jit.parse;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.interpreter.bytecode.Operations;
import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.code.Stubs;
import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Folding;
import dev.inlay.jit.ir.FrameState;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.HostMethod;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.jit.ir.Reason;
import dev.inlay.jit.ir.TypeFact;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Appends nodes to the graph, folding them and keeping track of what its checks have proved. */
final class Builder {
  /** An unfinished block, to go on with later. */
  record Path(Block block, @Nullable FrameState checkpoint, long uncounted) {}

  /** A path and the value that it brings to a merge. */
  record Outcome(Path path, Node value) {}

  /** A fact that holds in the rest of a block, and in all that it dominates. */
  private record Proof(Block block, TypeFact fact) {}

  /** The value that a field has in the rest of a block, and in all that it dominates. */
  private record Settled(Block block, Node value) {}

  final Graph graph;
  final CodeDescription target;
  final VmThread thread;
  final Constants constants;
  final History rootHistory;
  final int nodeBudget;
  final Parser.Effort effort;

  /** Stands for the result of what has none. */
  final Node nothing;

  private final Map<Node, List<Proof>> proofs = new HashMap<>();

  /** By an object and its field, or an array and a constant index. */
  private final Map<List<Object>, Settled> settled = new HashMap<>();

  private @Nullable Block block;
  private @Nullable MethodParser scope;
  private int size;

  /** How often a flag has been true, where that is known better than from its branch's profile. */
  private final Map<Node, Double> likelihoods = new HashMap<>();

  /**
   * A state since which nothing has had an effect. The interpreter may as well start again from
   * there, so the guards that follow share it, and their exits share code.
   */
  private @Nullable FrameState checkpoint;

  /**
   * The instructions on this path that are not yet taken from the thread's allowance. That waits
   * for a call, a merge or a return; an exit notes the amount in its state.
   */
  long uncounted;

  Builder(VmThread thread, CodeDescription target, Parser.Effort effort) {
    this.rootHistory = History.of(target.method);
    this.graph = new Graph(target.assumesShortArrays, rootHistory.failedSpeculations == 0);
    this.block = graph.entry;
    this.nothing = graph.constant(Kind.LONG, 0);
    this.thread = thread;
    this.target = target;
    this.constants = new Constants(thread, graph, target);

    // The method's own code has to fit too, and about half of a large one is never reached.
    this.nodeBudget =
        Math.max(effort.nodeBudget() / 4, effort.nodeBudget() - target.method.code.size() / 2);
    this.effort = effort;
  }

  /** The nodes that have been added and not folded away. */
  int size() {
    return size;
  }

  void expect(Node flag, double likelihood) {
    likelihoods.put(flag, likelihood);
  }

  MethodParser scope() {
    return Objects.requireNonNull(scope);
  }

  void enter(@Nullable MethodParser parser) {
    scope = parser;
  }

  /** Whether control can get here. Nodes that are added where it cannot are dropped. */
  boolean isReachable() {
    return block != null;
  }

  Block block() {
    return Objects.requireNonNull(block);
  }

  Path suspend() {
    Path path = new Path(block(), checkpoint, uncounted);
    block = null;
    return path;
  }

  void resume(Path path) {
    block = path.block;
    checkpoint = path.checkpoint;
    uncounted = path.uncounted;
  }

  Node add(Operation operation, Kind kind, Node... inputs) {
    return add(graph.create(operation, kind, inputs));
  }

  Node add(Operation operation, Kind kind, @Nullable Object detail, long bits, Node... inputs) {
    Node node = graph.create(operation, kind, inputs);
    node.detail = detail;
    node.bits = bits;
    Node folded = Folding.fold(graph, node, this::typeOf);
    return folded != node ? folded : add(node);
  }

  private Node add(Node node) {
    node.location = scope == null ? null : scope.location();
    if (block != null) {
      block.add(node);
      size++;
    }
    return node;
  }

  /** Brings the allowance up to date but for so many instructions. No guard may follow directly. */
  void countAllBut(long rest) {
    if (uncounted != rest) {
      HostMethod count = HostMethod.of(Stubs.class, "count", Intrinsic.Effect.READS);
      leaf(count, Kind.VOID, graph.constant((int) (uncounted - rest)));
      uncounted = rest;
    }
  }

  /** Notes that the last node must not run twice. */
  void hadEffect() {
    checkpoint = null;
  }

  Node arithmetic(int opcode, Node... inputs) {
    return add(Operation.ARITHMETIC, Operations.resultKind(opcode), null, opcode, inputs);
  }

  /** Cuts an int down to a narrower kind; any other value stays as it is. */
  Node narrow(Kind kind, Node value) {
    if (kind == kind.computational()) {
      return value;
    }
    int opcode = Operations.narrowing(kind);
    return kind == Kind.BOOLEAN
        ? arithmetic(opcode, value, graph.constant(1))
        : arithmetic(opcode, value);
  }

  Node load(Access access, Node... address) {
    return add(Operation.LOAD, access.kind(), access, 0, address);
  }

  void store(Access access, Node... addressAndValue) {
    add(Operation.STORE, Kind.VOID, access, 0, addressAndValue);
    hadEffect();
    VmField field = access.field();
    boolean setOnce =
        field != null && field.isFinal() && (field.holder.isPrivileged || field.isTrustedFinal());
    if (field != null && setOnce && addressAndValue[0].is(Operation.NEW)) {
      settle(addressAndValue[0], field, addressAndValue[1]);
    }
  }

  /** Notes the value that a final field has from here on, or that an element was given. */
  void settle(Node object, Object place, Node value) {
    if (block != null) {
      settled.put(List.of(object, place), new Settled(block, value));
    }
  }

  /** What was noted on every path to here, such as a new lambda's captured value. */
  @Nullable Node settledValue(Node object, Object place) {
    Settled known = settled.get(List.of(object, place));
    return known != null && block != null && known.block.dominates(block) ? known.value : null;
  }

  /** Lets a collection run. A guest thread that compiles may have references in no root. */
  void poll() {
    if (thread.isCompiler) {
      thread.poll();
    }
  }

  Node classId(Node object) {
    return load(Access.CLASS_ID, object);
  }

  /** Loads from the record of an object's class. */
  Node loadFromRecord(Node object, Kind kind, int offset) {
    Node base = graph.constant(Kind.LONG, thread.metadataBase);
    Node address = arithmetic(Opcodes.LADD, arithmetic(Opcodes.I2L, classId(object)), base);
    return load(Access.immutable(kind, offset), address);
  }

  Node leaf(HostMethod method, Kind result, Node... inputs) {
    Node node = add(Operation.LEAF, result, method, 0, inputs);
    // One that reads in bulk also counts its work.
    Intrinsic.Effect repeatable =
        thread.isCounting ? Intrinsic.Effect.NONE : Intrinsic.Effect.READS;
    if (method.effect().compareTo(repeatable) > 0) {
      hadEffect();
    }
    return node;
  }

  /**
   * Calls a leaf that does its work and returns true, or else does nothing and is left to throw.
   */
  void attempt(HostMethod method, Reason reason, Node... inputs) {
    checkpoint();
    require(add(Operation.LEAF, Kind.INT, method, 0, inputs), reason);
    hadEffect();
  }

  Node typeTest(Node object, VmClass type, boolean ifNull) {
    constants.retain(type);
    return add(Operation.TYPE_TEST, Kind.INT, type, ifNull ? 1 : 0, object);
  }

  /** Adds a node that may collect, and that may throw within the current instruction. */
  Node safepoint(Operation operation, Kind kind, Node... inputs) {
    if (operation == Operation.CALL) {
      countAllBut(0);
    }
    Node node = add(operation, kind, inputs);
    node.state = scope().stateOnException(operation == Operation.CALL);
    hadEffect();
    return node;
  }

  FrameState checkpoint() {
    if (checkpoint == null) {
      checkpoint = scope().stateBefore();
    }
    return checkpoint;
  }

  void guard(Condition condition, Node left, Node right, Reason reason) {
    Boolean known = Folding.decide(condition, left, right, this::typeOf);
    if (known == null && isReachable()) {
      leaveFrom(add(Operation.GUARD, Kind.VOID, condition, 0, left, right), reason);
      assume(condition, left, right);
    } else if (known != null && !known) {
      deoptimize(reason);
    }
  }

  /** Guards that an int is not 0. */
  void require(Node flag, Reason reason) {
    guard(Condition.NE, flag, graph.constant(0), reason);
  }

  Node nonNull(Node object) {
    guard(Condition.NE, object, graph.constant(Kind.REFERENCE, 0), Reason.EXCEPTION);
    return object;
  }

  void checkBounds(Node index, Node length) {
    if (!Folding.isInBounds(index, length)) {
      leaveFrom(add(Operation.BOUNDS_CHECK, Kind.VOID, index, length), Reason.EXCEPTION);
    }
  }

  /**
   * A poll that comes back is a call in the loop, and costs the host registers. So while threads
   * seldom stop each other, the code leaves for the interpreter and stops there.
   */
  Node pollAtRunTime() {
    boolean stays = target.owner.areSafepointsCommon();
    Node poll = add(stays ? Operation.POLL : Operation.YIELD, Kind.VOID);
    leaveFrom(poll, stays ? Reason.EXCEPTION : Reason.SAFEPOINT);
    return poll;
  }

  void deoptimize(Reason reason) {
    if (isReachable()) {
      leaveFrom(end(Operation.DEOPTIMIZE), reason);
    }
  }

  private void leaveFrom(Node node, Reason reason) {
    node.state = checkpoint();
    node.reason = reason;
  }

  Node end(Operation operation, Node... inputs) {
    if (operation == Operation.RETURN || operation == Operation.THROW) {
      countAllBut(0);
    }
    Node node = add(operation, Kind.VOID, inputs);
    block = null;
    return node;
  }

  /** Goes on where the condition holds, and returns the path on which it does not. */
  @Nullable Path branch(Condition condition, Node left, Node right, double profiled) {
    Boolean known = Folding.decide(condition, left, right, this::typeOf);
    if (known != null || !isReachable()) {
      return !isReachable() || Boolean.TRUE.equals(known) ? null : suspend();
    }
    Double likelihood = Folding.isNull(right) ? likelihoods.get(left) : null;
    double probability =
        likelihood == null ? profiled : condition == Condition.NE ? likelihood : 1 - likelihood;
    Block from = block();
    end(Operation.IF, left, right).detail = condition;
    Path holds = successor(from, probability);
    resume(successor(from, 1 - probability));
    assume(condition.negated(), left, right);
    Path fails = suspend();
    resume(holds);
    assume(condition, left, right);
    return fails;
  }

  Path successor(Block from, double probability) {
    Block next = new Block(from, from.frequency * probability);
    from.linkTo(next);
    return new Path(next, checkpoint, uncounted);
  }

  /** Goes on in a new block that all the paths lead to. */
  void join(List<Path> paths) {
    Block merge =
        new Block(paths.stream().map(Path::block).reduce(Block::commonDominator).orElseThrow(), 0);
    Path likeliest =
        Collections.max(paths, Comparator.comparingDouble(path -> path.block.frequency));
    for (Path path : paths) {
      resume(path);
      countAllBut(likeliest.uncounted);
      jumpTo(merge);
      merge.frequency += path.block.frequency;
    }
    resume(new Path(merge, null, likeliest.uncounted));
  }

  void jumpTo(Block target) {
    block().linkTo(target);
    end(Operation.GOTO);
  }

  /** The value that is {@code values[i]} for those who came by the block's i-th predecessor. */
  Node phi(List<Node> values) {
    if (values.stream().allMatch(value -> value == values.get(0))) {
      return values.get(0);
    }
    Node phi = add(Operation.PHI, values.get(0).kind, values.toArray(Node[]::new));
    TypeFact type = null;
    boolean nonNull = true;
    for (int i = 0; i < values.size() && phi.kind == Kind.REFERENCE; i++) {
      TypeFact fact = typeIn(values.get(i), block().predecessors.get(i));
      nonNull &= fact.nonNull();
      type = Folding.isNull(values.get(i)) ? type : type == null ? fact : type.or(fact);
    }
    phi.type = type == null ? TypeFact.UNKNOWN : new TypeFact(type.type(), type.exact(), nonNull);
    return phi;
  }

  /** Ends the current path, if there is one, as an outcome with this value. */
  void collect(List<Outcome> outcomes, Node value) {
    if (isReachable()) {
      outcomes.add(new Outcome(suspend(), value));
    }
  }

  /** Goes on where the outcomes meet, with their value. */
  Node merge(List<Outcome> outcomes) {
    if (outcomes.size() == 1) {
      resume(outcomes.get(0).path);
    } else if (!outcomes.isEmpty()) {
      join(outcomes.stream().map(Outcome::path).toList());
    }
    return outcomes.isEmpty() ? nothing : phi(outcomes.stream().map(Outcome::value).toList());
  }

  TypeFact typeOf(Node value) {
    return block == null ? value.type : typeIn(value, block);
  }

  private TypeFact typeIn(Node value, Block where) {
    TypeFact fact = value.type;
    for (Proof proof : proofs.getOrDefault(value, List.of())) {
      fact = proof.block.dominates(where) ? fact.and(proof.fact) : fact;
    }
    return fact;
  }

  void prove(Node value, TypeFact fact) {
    if (block != null) {
      proofs.computeIfAbsent(value, unused -> new ArrayList<>(2)).add(new Proof(block, fact));
    }
  }

  private void assume(Condition condition, Node left, Node right) {
    if (condition == Condition.NE && Folding.isNull(right)) {
      if (left.kind == Kind.REFERENCE) {
        prove(left, TypeFact.NON_NULL);
      } else if (left.is(Operation.TYPE_TEST)) {
        prove(left.inputs[0], TypeFact.subtypeOf(left.testedClass(), left.bits == 0));
      }
    } else if (condition == Condition.EQ
        && right.isConstant()
        && Access.CLASS_ID.equals(left.detail)) {
      prove(left.inputs[0], TypeFact.exactly(thread.vm.methodArea.classById((int) right.bits)));
    }
  }
}
