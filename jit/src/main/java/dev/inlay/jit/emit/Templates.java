package dev.inlay.jit.emit;

import static org.objectweb.asm.Opcodes.*;

import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.code.Stubs;
import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Folding;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.TypeFact;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.heap.CardTable;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.LookupCache;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.thread.VmThread;
import java.util.BitSet;
import org.objectweb.asm.Label;

/** One template for each operation within a block, named for it. */
final class Templates {

  final SafepointTemplates safepoints;

  private final Assembler asm;
  private final Values values;
  private final Exits exits;
  private final CodeDescription target;
  private final VmThread thread;

  Templates(Assembler asm, Values values, Exits exits, CodeDescription target, VmThread thread) {
    this.asm = asm;
    this.values = values;
    this.exits = exits;
    this.target = target;
    this.thread = thread;
    this.safepoints = new SafepointTemplates(asm, values, exits, target, thread);
  }

  void emit(Node node, BitSet liveAfter) {
    switch (node.operation) {
      case ARGUMENT -> argument(node);
      case ARITHMETIC -> arithmetic(node);
      case LOAD -> load(node);
      case STORE -> store(node);
      case TYPE_TEST -> typeTest(node);
      case LEAF -> leaf(node);
      case GUARD -> jumpIf(node.condition().negated(), node, exits.labelFor(node));
      case BOUNDS_CHECK -> boundsCheck(node);
      case KEEP_ALIVE -> {}
      default -> safepoints.emit(node, liveAfter);
    }
  }

  /** Jumps if a condition holds between a node's two inputs. */
  void jumpIf(Condition condition, Node node, Label label) {
    values.push(node.inputs[0]);
    boolean isInt = node.inputs[0].kind == Kind.INT;
    if (isInt && Folding.isNull(node.inputs[1])) {
      asm.visitJumpInsn(IFEQ + condition.ordinal(), label);
      return;
    }
    values.push(node.inputs[1]);
    if (!isInt) {
      asm.visitInsn(LCMP);
    }
    asm.visitJumpInsn((isInt ? IF_ICMPEQ : IFEQ) + condition.ordinal(), label);
  }

  private void argument(Node node) {
    int index = (int) node.bits / Frames.SLOT - 1;
    if (index < Code.REGISTER_ARGUMENTS && !target.isOsr()) {
      asm.visitVarInsn(LLOAD, Assembler.FIRST_ARGUMENT + 2 * index);
    } else {
      asm.frameSlot((int) node.bits);
      asm.load(Kind.LONG);
    }
    asm.fromBits(node.kind);
    values.pop(node);
  }

  /** The host's opcode means the same as the guest's. */
  private void arithmetic(Node node) {
    values.pushAll(node.inputs);
    asm.visitInsn((int) node.bits);
    values.pop(node);
  }

  private void address(Node node) {
    Access access = node.access();
    Node base = node.inputs[0];
    if (base.isConstant()) {
      asm.constant(Kind.LONG, base.bits + access.offset());
    } else {
      values.push(base);
      asm.addOffset(access.offset());
    }
    if (node.bits == 1 && !Folding.isNull(node.inputs[2])) {
      // This comes first, so that the host can hoist it with the base.
      addIndex(node.inputs[2], access.kind(), false);
    }
    if (access.isElement()) {
      addIndex(node.inputs[1], access.kind(), node.bits == 0 && target.assumesShortArrays);
    }
  }

  private void addIndex(Node index, Kind kind, boolean masks) {
    values.push(index);
    if (masks && kind.shift > 0) {
      // The host uses a scaled addressing mode only for an offset that it knows fits in an int.
      asm.constant(Allocation.SHORT_ARRAY);
      asm.visitInsn(IAND);
    }
    asm.visitInsn(I2L);
    if (kind.shift > 0) {
      asm.constant(kind.shift);
      asm.visitInsn(LSHL);
    }
    asm.visitInsn(LADD);
  }

  private void load(Node node) {
    asm.memory();
    address(node);
    asm.load(node.access().kind());
    values.pop(node);
    if (node.access().isVolatile()) {
      asm.fence("loadFence");
    }
  }

  private void store(Node node) {
    Access access = node.access();
    Node value = node.lastInput();
    if (access.isVolatile()) {
      asm.fence("storeFence");
    }
    asm.memory();
    address(node);
    values.push(value);
    asm.store(access.kind());
    if (access.kind() == Kind.REFERENCE
        && !value.isConstant()
        && !safepoints.isFresh(node.inputs[0])) {
      markCard(node);
    }
    if (access.isVolatile()) {
      asm.fence("fullFence");
    }
  }

  /** The write barrier, as {@link CardTable#mark} describes it. */
  private void markCard(Node store) {
    asm.memory();
    address(store);
    asm.constant(CardTable.CARD_SHIFT);
    asm.visitInsn(LUSHR);
    asm.addOffset(thread.cardTableBias);
    asm.constant(CardTable.DIRTY);
    asm.store(Kind.BYTE);
  }

  private void typeTest(Node node) {
    VmClass type = node.testedClass();
    values.push(node.inputs[0]);
    asm.constant((int) node.bits);
    if (TypeFact.isLeaf(type)) {
      asm.constant(type.id);
      asm.call(Stubs.class, "isExactly");
    } else if (ClassRecord.isInDisplay(type)) {
      asm.constant(type.id);
      asm.constant(Kind.LONG, thread.metadataBase + ClassRecord.displayOffset(type));
      asm.call(Stubs.class, "isInDisplay");
    } else {
      asm.constant(LookupCache.typeKey(type));
      asm.thread();
      asm.call(Stubs.class, "isInCache");
    }
    values.pop(node);
  }

  private void leaf(Node node) {
    if (node.hostMethod().takesThread()) {
      asm.thread();
    }
    values.pushAll(node.inputs);
    asm.call(node.hostMethod());
    if (node.kind != Kind.VOID) {
      values.pop(node);
    }
  }

  /** Read as unsigned, a negative index is too large, so one comparison is enough. */
  private void boundsCheck(Node node) {
    values.push(node.inputs[0]);
    asm.visitInsn(I2L);
    asm.constant(Kind.LONG, 0xffffffffL);
    asm.visitInsn(LAND);
    values.push(node.inputs[1]);
    asm.visitInsn(I2L);
    asm.visitInsn(LCMP);
    asm.visitJumpInsn(IFGE, exits.labelFor(node));
  }
}
