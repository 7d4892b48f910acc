package dev.inlay.jit.emit;

import static org.objectweb.asm.Opcodes.*;

import dev.inlay.interpreter.bytecode.Bytecode;
import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.code.CompiledCode;
import dev.inlay.jit.code.HostWarmUp;
import dev.inlay.jit.ir.Block;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Loop;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Lays out the blocks of a graph as one host method, and emits the jumps between them. */
final class MethodEmitter {
  /** A method that calls nothing, and needs no more stack than this, does not check for room. */
  private static final int UNCHECKED_STACK = Frames.HEADROOM / 2;

  /** The runs of a block, for each run of the method, below which its code is kept small. */
  private static final double COLD = 0.01;

  private final Assembler asm;
  private final Graph graph;
  private final CodeDescription target;
  private final Liveness liveness;
  private final Values values;
  private final Exits exits;
  private final Templates templates;
  private final Label[] labels;
  private final @Nullable Listing listing;

  /** Where each block expects the references, which its first predecessor to be emitted settles. */
  private final Values.@Nullable Whereabouts[] expected;

  MethodEmitter(
      MethodVisitor method,
      Graph graph,
      CodeDescription target,
      VmThread thread,
      @Nullable Listing listing) {
    this.listing = listing;
    this.asm = new Assembler(method);
    this.graph = graph;
    this.target = target;
    this.liveness = new Liveness(graph);
    this.values = new Values(asm, graph, new Places(graph, liveness));
    this.exits = new Exits(asm, values, target);
    this.templates = new Templates(asm, values, exits, target, thread);
    this.labels = new Label[graph.blocks.size()];
    this.expected = new Values.Whereabouts[labels.length];
    Arrays.setAll(labels, unused -> new Label());
  }

  void emit() {
    target.frameSize = values.places.frameSize();
    target.stackNeeded = stackNeeded();
    answerWarmUp();
    boolean[] calls = {false};
    graph.forEachNode(node -> calls[0] |= node.is(Operation.CALL));
    if (!target.isOsr() && (calls[0] || target.stackNeeded > UNCHECKED_STACK)) {
      checkStack();
    }
    expected[0] = values.now;
    graph.blocks.forEach(this::emit);
    if (listing != null) {
      listing.begin(asm, null, "exits and slow paths");
    }
    exits.finish();
  }

  private int stackNeeded() {
    int[] needed = {target.frameSize};
    graph.forEachNode(
        node -> {
          if (node.state != null) {
            int kept = target.frameSize + Exits.roomFor(node.state);
            needed[0] = Math.max(needed[0], Math.max(kept, node.state.size()));
          }
        });
    return needed[0];
  }

  /** The host has to test the thread for null anyway, so this costs nothing. */
  private void answerWarmUp() {
    Label warmUp = new Label();
    asm.thread();
    asm.visitJumpInsn(IFNULL, warmUp);
    exits.later(
        () -> {
          asm.visitLabel(warmUp);
          asm.visitFieldInsn(GETSTATIC, Type.getInternalName(HostWarmUp.class), "STAMP", "J");
          asm.visitInsn(LRETURN);
        });
  }

  /** With no room, or a safepoint pending, the interpreter takes the call and deals with it. */
  private void checkStack() {
    Label slow = new Label();
    templates.safepoints.checkAllowance(slow);
    asm.frameAddress(target.stackNeeded);
    asm.threadField("stackLimit", "J");
    asm.visitInsn(LCMP);
    asm.visitJumpInsn(IFGT, slow);
    exits.later(
        () -> {
          asm.visitLabel(slow);
          asm.self();
          asm.thread();
          asm.frameAddress(0);
          for (int i = 0; i < Code.REGISTER_ARGUMENTS; i++) {
            asm.visitVarInsn(LLOAD, Assembler.FIRST_ARGUMENT + 2 * i);
          }
          String owner = Type.getInternalName(CompiledCode.class);
          asm.visitMethodInsn(INVOKEVIRTUAL, owner, "interpret", Assembler.CALL_DESCRIPTOR, false);
          asm.visitInsn(LRETURN);
        });
  }

  private void emit(Block block) {
    if (listing != null) {
      listing.begin(
          asm,
          null,
          "block " + block.order + (block.phis.isEmpty() ? "" : " with phis " + block.phis));
    }
    asm.visitLabel(labels[block.order]);
    values.now = Objects.requireNonNull(expected[block.order]).copy();
    templates.safepoints.startBlock(block.frequency < COLD);
    BitSet[] live = liveness.afterEachNode(block);
    for (int i = 0; i < block.nodes.size(); i++) {
      Node node = block.nodes.get(i);
      if (listing != null) {
        // A jump carries the moves of an edge, which no one guest instruction stands for.
        listing.begin(asm, node.is(Operation.GOTO) ? null : node.location, node.describe());
      }
      for (Node input : node.inputs) {
        // A value that is not wanted again, or not before the next call, stays in the frame.
        if (live[i].get(input.id) && !node.is(Operation.CALL)) {
          values.refresh(input);
        }
      }
      if (node == block.end()) {
        end(block, node);
      } else {
        templates.emit(node, live[i]);
      }
    }
  }

  private void end(Block block, Node node) {
    switch (node.operation) {
      case GOTO -> flow(block, block.successors.get(0));
      case IF -> {
        boolean firstIsNext = block.successors.get(0).order == block.order + 1;
        Condition condition = firstIsNext ? node.condition().negated() : node.condition();
        templates.jumpIf(condition, node, branchTo(block.successors.get(firstIsNext ? 1 : 0)));
        flow(block, block.successors.get(firstIsNext ? 0 : 1));
      }
      case SWITCH -> switchOn(block, node);
      case RETURN -> {
        values.pushBits(node.inputs[0]);
        asm.visitInsn(LRETURN);
      }
      case THROW -> {
        asm.thread();
        values.push(node.inputs[0]);
        asm.visitMethodInsn(INVOKEVIRTUAL, Assembler.THREAD, "setException", "(J)V", false);
        asm.visitJumpInsn(GOTO, exits.labelFor(node));
      }
      default -> exits.leave(node);
    }
  }

  private Label branchTo(Block successor) {
    expected[successor.order] = values.now.copy();
    return labels[successor.order];
  }

  /** The host's compiler makes a jump table of dense keys. */
  private void switchOn(Block block, Node node) {
    Bytecode.Switch table = (Bytecode.Switch) Objects.requireNonNull(node.detail);
    Label[] cases =
        Arrays.stream(table.targets())
            .mapToObj(i -> branchTo(block.successors.get(i)))
            .toArray(Label[]::new);
    values.push(node.inputs[0]);
    asm.visitLookupSwitchInsn(
        cases[cases.length - 1], table.keys(), Arrays.copyOf(cases, cases.length - 1));
  }

  private void flow(Block from, Block to) {
    BitSet live = (BitSet) liveness.before(to).clone();
    live.and(values.places.references);
    Values.Whereabouts there = expected[to.order];
    if (there == null) {
      there = choose(to, live);
      expected[to.order] = there;
    }
    values.conformTo(there, live);
    // Going through the operand stack makes the moves happen all at once.
    int edge = to.predecessors.indexOf(from);
    Deque<Node> moved = new ArrayDeque<>();
    for (Node phi : to.phis) {
      Node input = phi.inputs[edge];
      if (!input.isVariable()
          || values.isOnlyInFrame(input)
          || values.places.local(input) != values.places.local(phi)) {
        values.push(input);
        moved.push(phi);
      }
    }
    moved.forEach(values::pop);
    if (to.order != from.order + 1) {
      asm.visitJumpInsn(GOTO, labels[to.order]);
    }
  }

  /**
   * Saves references once before a loop that has safepoints; loads them before one that has none.
   */
  private Values.Whereabouts choose(Block block, BitSet live) {
    Values.Whereabouts choice = values.now.copy();
    Loop loop = graph.loops.get(block);
    if (loop != null
        && loop.anyNode(
            node -> node.operation.isSafepoint() && !node.operation.isRareSafepoint())) {
      choice.inFrame().or(live);
      choice.inLocal().clear();
    } else if (loop != null) {
      for (Block member : loop.blocks) {
        member.nodes.forEach(
            node -> Arrays.stream(node.inputs).forEach(input -> choice.inLocal().set(input.id)));
      }
    }
    choice.inLocal().and(live);
    choice.inFrame().and(live);
    block.phis.forEach(phi -> choice.inLocal().set(phi.id));
    return choice;
  }
}
