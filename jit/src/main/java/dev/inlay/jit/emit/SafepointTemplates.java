package dev.inlay.jit.emit;

import static org.objectweb.asm.Opcodes.*;

import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.code.Stubs;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/** The templates of operations that may stop the thread: allocation, calls, locks and polls. */
final class SafepointTemplates {
  private final Assembler asm;
  private final Values values;
  private final Exits exits;
  private final CodeDescription target;
  private final VmThread thread;
  private final int frameMapId;

  /** What is live after the current node. */
  private BitSet live = new BitSet();

  /** The object that the last safepoint in this block allocated. Stores into it need no barrier. */
  private @Nullable Node fresh;

  /** Whether the block seldom runs. Then a call of a stub is better than the host's copy of it. */
  private boolean isCold;

  SafepointTemplates(
      Assembler asm, Values values, Exits exits, CodeDescription target, VmThread thread) {
    this.asm = asm;
    this.values = values;
    this.exits = exits;
    this.target = target;
    this.thread = thread;
    this.frameMapId = target.storage().register(target);
  }

  void startBlock(boolean cold) {
    isCold = cold;
    fresh = null;
  }

  boolean isFresh(Node object) {
    return object == fresh;
  }

  void emit(Node node, BitSet liveAfter) {
    live = liveAfter;
    switch (node.operation) {
      case NEW -> newInstance(node);
      case NEW_ARRAY -> newArray(node);
      case BOX -> box(node);
      case CALL -> call(node);
      case RUNTIME_CALL -> runtimeCall(node);
      case LOCK -> lock(node);
      case UNLOCK -> unlock(node);
      case POLL, YIELD -> poll(node);
      default -> throw new IllegalArgumentException(node.operation.name());
    }
  }

  private void newInstance(Node node) {
    VmClass type = Objects.requireNonNull(node.type.type());
    BitSet saved = enterSafepoint(node);
    asm.constant(type.id);
    asm.constant(type.instanceSize);
    asm.call(Stubs.class, isCold ? "newInstanceApart" : "newInstance");
    leaveSafepoint(node, saved);
    fresh = node;
  }

  private void newArray(Node node) {
    VmClass type = Objects.requireNonNull(node.type.type());
    BitSet saved = enterSafepoint(node);
    asm.constant(type.id);
    asm.constant(type.component().kind.shift);
    values.push(node.inputs[0]);
    asm.call(Stubs.class, isCold ? "newArrayApart" : "newArray");
    leaveSafepoint(node, saved);
    fresh = node;
  }

  private void box(Node node) {
    Kind kind = node.access().kind();
    int first = Boxes.firstCached(kind);
    Label shared = new Label();
    Label done = new Label();
    values.save(values.places.referencesAcross(node, live));
    values.pushBits(node.inputs[0]);
    asm.addOffset(-first + Long.MIN_VALUE);
    // Adding the least long to both sides makes the comparison an unsigned one.
    asm.constant(Kind.LONG, node.bits + Long.MIN_VALUE);
    asm.visitInsn(LCMP);
    asm.visitJumpInsn(IFLT, shared);
    BitSet saved = enterSafepoint(node);
    asm.constant(Objects.requireNonNull(node.type.type()).id);
    values.pushBits(node.inputs[0]);
    asm.constant(Kind.LONG, -1L >>> -(Byte.SIZE << kind.shift));
    asm.visitInsn(LAND);
    asm.call(Stubs.class, "newBox");
    asm.visitJumpInsn(GOTO, done);
    asm.visitLabel(shared);
    asm.memory();
    values.push(node.inputs[1]);
    values.pushBits(node.inputs[0]);
    asm.constant(ObjectLayout.REFERENCE_SHIFT);
    asm.visitInsn(LSHL);
    asm.visitInsn(LADD);
    asm.addOffset(ObjectLayout.ELEMENTS_OFFSET - (long) first * ObjectLayout.REFERENCE_SIZE);
    asm.load(Kind.REFERENCE);
    asm.visitLabel(done);
    leaveSafepoint(node, saved);
  }

  private void call(Node node) {
    int arguments = node.inputs.length - 1;
    for (int i = Code.REGISTER_ARGUMENTS; i < arguments; i++) {
      passInFrame(i, node.inputs[1 + i]);
    }
    BitSet saved = enterSafepoint(node);
    Node callee = node.inputs[0];
    if (isCold) {
      values.push(callee);
      passInRegisters(node);
      asm.call(Stubs.class, "call");
    } else {
      callInline(node);
    }
    asm.fromBits(node.kind);
    leaveSafepoint(node, saved);
  }

  /** Gives the call a site of its own, which the host profiles and may inline. */
  private void callInline(Node node) {
    Node callee = node.inputs[0];
    if (callee.isConstant() && callee.bits == target.method.method.id && !target.isOsr()) {
      asm.call(Stubs.class, "linkOnly");
      asm.self();
    } else {
      values.push(callee);
      asm.call(Stubs.class, "link");
    }
    asm.thread();
    asm.frameAddress(target.frameSize);
    passInRegisters(node);
    asm.visitMethodInsn(
        INVOKEVIRTUAL, Type.getInternalName(Code.class), "call", Assembler.CALL_DESCRIPTOR, false);
  }

  private void passInRegisters(Node call) {
    for (int i = 1; i <= Code.REGISTER_ARGUMENTS; i++) {
      if (i < call.inputs.length) {
        values.pushBits(call.inputs[i]);
      } else {
        asm.visitInsn(LCONST_0);
      }
    }
  }

  private void runtimeCall(Node node) {
    for (int i = 0; i < node.inputs.length; i++) {
      passInFrame(i, node.inputs[i]);
    }
    BitSet saved = enterSafepoint(node);
    asm.call(node.hostMethod());
    leaveSafepoint(node, saved);
  }

  private void passInFrame(int index, Node value) {
    asm.frameSlot((int) Frames.argument(target.frameSize, index));
    values.pushBits(value);
    asm.store(Kind.LONG);
  }

  private void lock(Node node) {
    asm.thread();
    values.push(node.inputs[0]);
    asm.call(Monitors.class, "tryEnter");
    Label slow = new Label();
    asm.visitJumpInsn(IFEQ, slow);
    rarely(slow, node, "lock");
  }

  private void unlock(Node node) {
    asm.thread();
    values.push(node.inputs[0]);
    asm.call(Stubs.class, "unlock");
    asm.visitJumpInsn(IFEQ, exits.labelFor(node));
  }

  private void poll(Node node) {
    if (node.bits == 1) {
      // The host could otherwise read the limit before the loops whose time is being sampled.
      asm.fence("loadFence");
    }
    Label slow = node.is(Operation.YIELD) ? exits.labelFor(node) : new Label();
    checkAllowance(slow);
    asm.threadField("stackLimit", "J");
    asm.visitInsn(LCONST_0);
    asm.visitInsn(LCMP);
    asm.visitJumpInsn(IFEQ, slow);
    if (node.is(Operation.POLL)) {
      rarely(slow, node, "poll");
    }
  }

  /** Jumps if the machine counts instructions, and the thread has to report. */
  void checkAllowance(Label label) {
    if (thread.isCounting) {
      asm.threadField("allowance", "J");
      asm.visitInsn(LCONST_0);
      asm.visitInsn(LCMP);
      asm.visitJumpInsn(IFLT, label);
    }
  }

  /** Puts a safepoint out of line, which comes back here with the references as it found them. */
  private void rarely(Label slow, Node node, String stub) {
    Label done = new Label();
    asm.visitLabel(done);
    fresh = null;
    BitSet liveAfter = live;
    Label stopped = node.is(Operation.POLL) ? exits.labelFor(node) : null;
    exits.later(
        () -> {
          Values.Whereabouts before = values.now.copy();
          live = liveAfter;
          asm.visitLabel(slow);
          if (stopped != null) {
            asm.threadField("hasAsynchronousException", "Z");
            asm.visitJumpInsn(IFNE, stopped);
          }
          BitSet saved = enterSafepoint(node);
          values.pushAll(node.inputs);
          asm.call(Stubs.class, stub);
          values.collected(saved);
          values.conformTo(before, saved);
          asm.visitJumpInsn(GOTO, done);
        });
  }

  /** Saves the live references, and pushes the thread, the end of the frame and its link word. */
  private BitSet enterSafepoint(Node node) {
    BitSet references = values.places.referencesAcross(node, live);
    values.save(references);
    asm.thread();
    asm.frameAddress(target.frameSize);
    asm.constant(Kind.LONG, Frames.link(frameMapId, target.safepoints.size()));
    int[] offsets = references.stream().map(values.places::slot).toArray();
    target.safepoints.add(
        new CodeDescription.Safepoint(Objects.requireNonNull(node.location), offsets));
    return references;
  }

  private void leaveSafepoint(Node node, BitSet saved) {
    values.collected(saved);
    fresh = null;
    if (node.kind == Kind.VOID) {
      asm.visitInsn(POP2);
    } else {
      values.pop(node);
    }
    if (node.is(Operation.CALL)) {
      asm.threadField("hasException", "Z");
      asm.visitJumpInsn(IFNE, exits.labelFor(node));
    } else {
      // An allocation that throws gives null, which is cheaper to test.
      values.push(node);
      asm.visitInsn(LCONST_0);
      asm.visitInsn(LCMP);
      asm.visitJumpInsn(IFEQ, exits.labelFor(node));
    }
  }
}
