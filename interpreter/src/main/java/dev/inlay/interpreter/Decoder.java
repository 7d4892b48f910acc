package dev.inlay.interpreter;

import static dev.inlay.runtime.classfile.Opcodes.*;

import dev.inlay.interpreter.bytecode.Bytecode;
import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.interpreter.bytecode.Operations;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.linking.PolymorphicMethods;
import dev.inlay.runtime.linking.RuntimeConstantPool;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.Signature;
import dev.inlay.runtime.methodarea.VmMethod;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Translates a method's bytecode into the register instructions of {@link Op}, in one pass over its
 * reachable blocks. Symbols stay unresolved, behind LINK instructions.
 */
final class Decoder {
  /**
   * How decoded code relates to its bytecode. The arrays are by bytecode instruction, and offsets
   * count from the entry.
   *
   * @param starts where the code from each instruction on begins
   * @param sites where the branch, switch or call that holds an instruction's profile is
   * @param stacks the operand stack before each instruction
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Maps(int[] starts, int[] sites, @Nullable Operand[] stacks) {}

  /** A jump that waits for its target's offset: in operand c if {@code at} is the instruction. */
  private record Jump(int instruction, int at, int target, boolean backward) {}

  /** Paths meet with different kinds in a stack slot that is never used again. */
  static final class MixedStacksException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static final int NONE = -1;

  private final Vm vm;
  private final VmMethod method;
  private final RuntimeConstantPool pool;
  private final Bytecode code;
  private final FrameLayout layout;
  private final int frameMapId;
  private final int period;
  private final boolean traced;
  private final InstructionBuffer out;
  private final OperandStack stack;
  private final int[] starts;
  private final int[] sites;
  private final @Nullable Operand[] stacks;
  private final BitSet reached = new BitSet();
  private final BitSet pending = new BitSet();
  private final List<Jump> jumps = new ArrayList<>();

  private int index = Op.PROLOGUE;

  /** The instruction that computed the top of the stack, and the bytecode that it came from. */
  private int producer;

  private int producerIndex = NONE;

  Decoder(InterpretedMethod target, int frameMapId, int period) {
    this.vm = target.method.holder.loader.methodArea.vm;
    this.method = target.method;
    this.pool = method.holder.constantPool();
    this.code = target.code;
    this.layout = target.layout;
    this.frameMapId = frameMapId;
    this.period = period;
    this.traced = target.isTraced();
    this.out = new InstructionBuffer(code.size() * Op.SIZE + Op.SIZE * 4);
    this.stack = new OperandStack(layout, out);
    this.starts = new int[code.size()];
    this.sites = new int[code.size()];
    this.stacks = new Operand[code.size()];
  }

  InstructionBuffer decode() {
    prologue();
    reach(0);
    for (int start = 0; start >= 0; start = pending.nextSetBit(0)) {
      decodeFrom(start);
    }
    for (Jump jump : jumps) {
      int distance =
          (jump.backward ? backEdge(jump.target) : starts[jump.target]) - jump.instruction;
      if (jump.at == jump.instruction) {
        out.putOperandC(jump.instruction, distance);
      } else {
        out.putInt(jump.at, distance);
      }
    }
    return out;
  }

  /** Decodes the method again, to the same offsets. */
  Maps maps() {
    decode();
    return new Maps(starts, sites, stacks);
  }

  private void prologue() {
    emit(Op.ENTER, period, layout.size(), frameMapId);
    if (method.isSynchronized()) {
      if (method.isStatic()) {
        stack.pushConstant(Kind.REFERENCE, method.holder.mirror());
      } else {
        stack.push(Kind.REFERENCE, layout.local(0), 0);
      }
      Operand lock = stack.pop();
      emit(Op.MONITORENTER, 0, stack.slotOf(lock), 0);
      stack.move(lock, layout.lock());
    }
  }

  /** Decodes a block, and each next one that it falls into and that is not decoded yet. */
  private void decodeFrom(int start) {
    stack.top = stacks[start];
    for (index = start; ; index++) {
      if (code.startsBlock(index)) {
        enterBlock();
      }
      starts[index] = out.size();
      stacks[index] = stack.top;
      if (vm.options.countInstructions && code.startsRun(index)) {
        emit(Op.COUNT, 0, 0, code.runLength(index));
      }
      if (traced) {
        emit(Op.STEP, 0, 0, 0);
        // The value has to be seen on the stack before a store takes it.
        producerIndex = NONE;
      }
      decodeInstruction(code.opcode(index), code.operand(index));
      if (!code.fallsThrough(index)) {
        return;
      }
      if (code.startsBlock(index + 1)) {
        stack.settle();
        reach(index + 1);
        if (!pending.get(index + 1)) {
          jump(index + 1);
          return;
        }
      }
    }
  }

  private void enterBlock() {
    pending.clear(index);
    producerIndex = NONE;
    Operand saved = stack.top;
    stack.top = null;
    stack.pushResult(Kind.REFERENCE);
    for (Bytecode.Handler handler : code.handlers()) {
      if (handler.covers(index)) {
        reach(handler.target());
      }
    }
    stack.top = saved;
  }

  private void reach(int block) {
    if (!reached.get(block)) {
      reached.set(block);
      pending.set(block);
      stacks[block] = stack.top;
    } else if (!Operand.haveSameKinds(stacks[block], stack.top)) {
      throw new MixedStacksException();
    }
  }

  private void decodeInstruction(int opcode, int operand) {
    switch (opcode) {
      case NOP -> {}
      case ACONST_NULL -> stack.pushConstant(Kind.REFERENCE, 0);
      case SIPUSH -> stack.pushConstant(Kind.INT, operand);
      case LCONST_0, LCONST_1, FCONST_0, FCONST_1, FCONST_2, DCONST_0, DCONST_1 ->
          stack.pushConstant(Operations.constantKind(opcode), Operations.constantBits(opcode));
      case LDC -> ldc(operand);
      case ILOAD, LLOAD, FLOAD, DLOAD, ALOAD ->
          stack.push(Operations.kindInFamily(opcode - ILOAD), layout.local(operand), 0);
      case ISTORE, LSTORE, FSTORE, DSTORE, ASTORE -> store(layout.local(operand));
      case IINC -> {
        int local = release(layout.local(code.lowOperand(index)));
        emit(Op.IADD_CONSTANT, local, local, code.highOperand(index));
      }
      case IALOAD, LALOAD, FALOAD, DALOAD, AALOAD, BALOAD, CALOAD, SALOAD ->
          arrayLoad(Operations.kindInFamily(opcode - IALOAD));
      case IASTORE, LASTORE, FASTORE, DASTORE, AASTORE, BASTORE, CASTORE, SASTORE ->
          arrayStore(Operations.kindInFamily(opcode - IASTORE));
      case POP, POP2 -> stack.popWords(1 + opcode - POP);
      case DUP, DUP_X1, DUP_X2, DUP2, DUP2_X1, DUP2_X2 ->
          stack.duplicate(Operations.duplicatedWords(opcode), Operations.skippedWords(opcode));
      case SWAP -> {
        stack.duplicate(1, 1);
        stack.pop();
      }
      case IFEQ, IFNE, IFLT, IFGE, IFGT, IFLE, IFNULL, IFNONNULL -> {
        stack.pushConstant(Kind.INT, 0);
        branch();
      }
      case IF_ICMPEQ, IF_ICMPNE, IF_ICMPLT, IF_ICMPGE, IF_ICMPGT, IF_ICMPLE, IF_ACMPEQ, IF_ACMPNE ->
          branch();
      case GOTO -> {
        stack.settle();
        jump(operand);
      }
      case LOOKUPSWITCH -> switchOn(code.switchAt(index));
      case IRETURN, LRETURN, FRETURN, DRETURN, ARETURN, RETURN -> returnFromMethod();
      case GETSTATIC -> produce(Op.LINK, fieldKind(operand), 0, 0, Op.LONG_SIZE);
      case PUTSTATIC -> emit(Op.LINK, stack.popSlot(), 0, 0, Op.LONG_SIZE);
      case GETFIELD -> produce(Op.LINK, fieldKind(operand), stack.popSlot(), 0, Op.SIZE);
      case PUTFIELD -> emit(Op.LINK, stack.popSlot(), stack.popSlot(), 0);
      case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC ->
          invoke(opcode, operand);
      case NEW -> produce(Op.LINK, Kind.REFERENCE, 0, 0, Op.SIZE);
      case NEWARRAY, ANEWARRAY -> produce(Op.LINK, Kind.REFERENCE, stack.popSlot(), 0, Op.SIZE);
      case MULTIANEWARRAY -> multianewarray(code.highOperand(index));
      case ARRAYLENGTH ->
          produce(Op.GETFIELD_INT, Kind.INT, stack.popSlot(), ObjectLayout.LENGTH_OFFSET, Op.SIZE);
      case ATHROW -> emit(Op.THROW, 0, stack.popSlot(), 0);
      case CHECKCAST ->
          sites[index] = emit(Op.LINK, 0, stack.slotOf(stack.peek()), 0, Op.LONG_SIZE);
      case INSTANCEOF -> {
        produce(Op.LINK, Kind.INT, stack.popSlot(), 0, Op.LONG_SIZE);
        sites[index] = producer;
      }
      case MONITORENTER -> emit(Op.MONITORENTER, 0, stack.popSlot(), 0);
      case MONITOREXIT -> emit(Op.MONITOREXIT, 0, stack.popSlot(), 0);
      default -> arithmetic(opcode);
    }
  }

  private void ldc(int constant) {
    Kind kind = pool.constantKind(constant);
    if (kind == Kind.REFERENCE || pool.symbols.tag(constant) == ConstantPool.DYNAMIC) {
      produce(Op.LINK, kind, 0, 0, Op.LONG_SIZE);
    } else {
      stack.pushConstant(kind, pool.primitiveConstant(constant));
    }
  }

  private void store(int local) {
    Operand value = stack.pop();
    if (producerIndex != NONE && producerIndex == index - 1 && !stack.reads(local)) {
      out.putInt(producer + Op.A, local);
    } else {
      stack.move(value, release(local));
    }
  }

  /** Makes sure that no stack entry depends on a local that is about to change. */
  private int release(int local) {
    if (stack.reads(local)) {
      stack.settle();
    }
    return local;
  }

  private void arrayLoad(Kind kind) {
    int position = stack.popSlot();
    produce(Op.access(Op.ALOAD_BYTE, kind), kind, stack.popSlot(), position, Op.SIZE);
  }

  private void arrayStore(Kind kind) {
    int value = stack.popSlot();
    int position = stack.popSlot();
    int op = kind == Kind.REFERENCE ? Op.ASTORE_REFERENCE : Op.ASTORE_BYTE + kind.shift;
    emit(op, value, stack.popSlot(), position);
  }

  private void arithmetic(int opcode) {
    Kind result = Operations.resultKind(opcode);
    if (opcode == LCMP && code.feedsBranch(index) && !traced) {
      index++;
      branch();
    } else if (opcode == I2L) {
      Operand value = stack.pop();
      stack.push(result, value.slot(), value.bits());
    } else if (!foldConstant(opcode, result)) {
      int right = stack.popSlot();
      int left = Operations.isUnary(opcode) ? right : stack.popSlot();
      int op = Op.arithmetic(opcode);
      produce(op, result, left, right, op == Op.ARITHMETIC ? Op.LONG_SIZE : Op.SIZE);
      if (op == Op.ARITHMETIC) {
        out.putInt(producer + Op.EXTRA, opcode);
      }
    }
  }

  private boolean foldConstant(int opcode, Kind result) {
    int op = Op.withConstant(opcode);
    if (op == Op.ARITHMETIC || !isSmallConstant(stack.peek())) {
      return false;
    }
    int constant = (int) stack.pop().bits();
    produce(op, result, stack.popSlot(), opcode == ISUB ? -constant : constant, Op.SIZE);
    return true;
  }

  private static boolean isSmallConstant(Operand operand) {
    return operand.isConstant() && operand.bits() == (int) operand.bits();
  }

  private void branch() {
    Condition condition = Condition.of(code.opcode(index));
    boolean constant = isSmallConstant(stack.peek());
    int right = constant ? (int) stack.pop().bits() : stack.popSlot();
    int left = stack.popSlot();
    stack.settle();
    int op = (constant ? Op.IF_EQ_CONSTANT : Op.IF_EQ) + condition.ordinal();
    int instruction = emit(op, left, right, 0, Op.LONG_SIZE);
    sites[index] = instruction;
    addJump(instruction, instruction, code.operand(index));
  }

  private void jump(int target) {
    if (target <= index && reached.get(target) && !pending.get(target)) {
      backEdge(target);
    } else {
      int instruction = emit(Op.GOTO, 0, 0, 0);
      addJump(instruction, instruction, target);
    }
  }

  private void addJump(int instruction, int at, int target) {
    reach(target);
    jumps.add(new Jump(instruction, at, target, target <= index));
  }

  /** Every cycle has a backward jump, so counting and polling there covers every loop. */
  private int backEdge(int target) {
    return out.add(Op.word(Op.BACK_EDGE, target, starts[target] - out.size()), period, 0, Op.SIZE);
  }

  private void switchOn(Bytecode.Switch table) {
    int key = stack.popSlot();
    stack.settle();
    int[] keys = table.keys();
    int count = keys.length;
    boolean dense = count > 0 && (long) keys[count - 1] - keys[0] == count - 1;
    int size = (Op.CASES + (count + 1) * Op.CASE_SIZE + 7) & -8;
    int instruction = emit(dense ? Op.TABLESWITCH : Op.LOOKUPSWITCH, key, count, 0, size);
    sites[index] = instruction;
    for (int i = 0; i <= count; i++) {
      int at = instruction + Op.CASES + i * Op.CASE_SIZE;
      out.putInt(at, i < count ? keys[i] : 0);
      addJump(instruction, at + Op.CASE_JUMP, table.targets()[i]);
    }
  }

  private void returnFromMethod() {
    if (vm.options.sampled) {
      emit(Op.POLL, 0, 0, 0);
    }
    Kind kind = method.signature().result();
    if (method.isSynchronized()) {
      emit(Op.MONITOREXIT, 0, layout.lock(), 0);
    }
    int value = kind == Kind.VOID ? 0 : stack.popSlot();
    if (kind != kind.computational() && !method.holder.isPrivileged) {
      int op = Op.arithmetic(Operations.narrowing(kind));
      emit(kind == Kind.BOOLEAN ? Op.AND_CONSTANT : op, layout.stack(stack.depth()), value, 1);
      value = layout.stack(stack.depth());
    }
    emit(Op.RETURN, 0, value, 0);
  }

  private void invoke(int opcode, int constant) {
    ConstantPool symbols = pool.symbols;
    boolean hasReceiver = opcode != INVOKESTATIC && opcode != INVOKEDYNAMIC;
    Signature signature = Signature.of(symbols.memberDescriptor(constant), hasReceiver);
    int taken = signature.arguments().size();
    int count = taken;
    if (opcode == INVOKEDYNAMIC
        || PolymorphicMethods.takesAppendix(
            vm.methodArea,
            symbols.className(symbols.classIndex(constant)),
            symbols.memberName(constant))) {
      produce(Op.LINK_APPENDIX, Kind.REFERENCE, 0, 0, Op.LONG_SIZE);
      count++;
    }
    int[] slots = new int[count];
    for (int i = count - 1; i >= 0; i--) {
      slots[i] = stack.popSlot();
    }
    sites[index] = emit(Op.LINK, layout.size(), count, 0, Op.callSize(count));
    for (int i = 0; i < count; i++) {
      out.putInt(sites[index] + Op.ARGUMENTS + i * Integer.BYTES, slots[i]);
    }
    produce(Op.RESULT, signature.result(), taken, layout.size(), Op.SIZE);
    if (signature.result() == Kind.VOID) {
      stack.pop();
      producerIndex = NONE;
    }
  }

  /** The lengths go to consecutive slots, from b on. */
  private void multianewarray(int dimensions) {
    for (int i = 0; i < dimensions; i++) {
      Operand length = stack.pop();
      stack.move(length, layout.stack(length.depth()));
    }
    produce(Op.LINK, Kind.REFERENCE, layout.stack(stack.depth()), 0, Op.SIZE);
  }

  private Kind fieldKind(int constant) {
    return Kind.of(pool.symbols.memberDescriptor(constant));
  }

  private void produce(int op, Kind result, int b, int c, int size) {
    producer = emit(op, stack.pushResult(result), b, c, size);
    producerIndex = index;
  }

  private int emit(int op, int a, int b, int c) {
    return emit(op, a, b, c, Op.SIZE);
  }

  private int emit(int op, int a, int b, int c, int size) {
    return out.add(Op.word(op, index, c), a, b, size);
  }
}
