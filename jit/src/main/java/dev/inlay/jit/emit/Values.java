package dev.inlay.jit.emit;

import static org.objectweb.asm.Opcodes.*;

import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.runtime.methodarea.Kind;
import java.util.BitSet;

/**
 * Moves values between the host's operand stack, its locals and the emulated frame. The collector
 * sees only the frame, so a live reference is saved there before a safepoint, unless it already is,
 * and its local is stale afterwards until a use loads it again.
 */
final class Values {
  /** Where the references are good at one point. Each live one is in at least one of the sets. */
  record Whereabouts(BitSet inLocal, BitSet inFrame) {
    Whereabouts copy() {
      return new Whereabouts((BitSet) inLocal.clone(), (BitSet) inFrame.clone());
    }
  }

  final Places places;
  Whereabouts now = new Whereabouts(new BitSet(), new BitSet());

  private final Assembler asm;
  private final Graph graph;

  Values(Assembler asm, Graph graph, Places places) {
    this.asm = asm;
    this.graph = graph;
    this.places = places;
  }

  /** Whether a value can only be had from the frame. */
  boolean isOnlyInFrame(Node value) {
    return value.kind == Kind.REFERENCE && value.isVariable() && !now.inLocal.get(value.id);
  }

  /** Brings a value back to its local if it is not there. */
  void refresh(Node value) {
    if (isOnlyInFrame(value)) {
      push(value);
      pop(value);
      now.inFrame.set(value.id);
    }
  }

  void push(Node value) {
    if (value.isConstant()) {
      asm.constant(value.kind, value.bits);
    } else if (value.is(Operation.OBJECT)) {
      asm.memory();
      asm.constant(Kind.LONG, value.bits);
      asm.load(Kind.REFERENCE);
    } else if (isOnlyInFrame(value)) {
      asm.frameSlot(places.slot(value.id));
      asm.load(Kind.REFERENCE);
    } else {
      asm.visitVarInsn(Assembler.hostType(value.kind).getOpcode(ILOAD), places.local(value));
    }
  }

  void pushAll(Node[] values) {
    for (Node value : values) {
      push(value);
    }
  }

  void pushBits(Node value) {
    push(value);
    asm.toBits(value.kind);
  }

  /** Takes a node's new value from the operand stack. */
  void pop(Node value) {
    asm.visitVarInsn(Assembler.hostType(value.kind).getOpcode(ISTORE), places.local(value));
    now.inLocal.set(value.id);
    now.inFrame.clear(value.id);
  }

  void save(BitSet references) {
    for (int id = references.nextSetBit(0); id >= 0; id = references.nextSetBit(id + 1)) {
      if (!now.inFrame.get(id)) {
        asm.frameSlot(places.slot(id));
        push(graph.nodes.get(id));
        asm.store(Kind.REFERENCE);
        now.inFrame.set(id);
      }
    }
  }

  /** Notes that a collection may have run, and has updated just these references. */
  void collected(BitSet references) {
    now = new Whereabouts(new BitSet(), (BitSet) references.clone());
  }

  /** Puts the references where other code expects them. */
  void conformTo(Whereabouts expected, BitSet live) {
    BitSet toSave = (BitSet) expected.inFrame.clone();
    toSave.and(live);
    save(toSave);
    for (int id = live.nextSetBit(0); id >= 0; id = live.nextSetBit(id + 1)) {
      if (expected.inLocal.get(id)) {
        refresh(graph.nodes.get(id));
      }
    }
  }
}
