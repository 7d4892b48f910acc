package dev.inlay.interpreter;

import static dev.inlay.interpreter.Operands.*;
import static dev.inlay.runtime.classfile.Opcodes.*;

import dev.inlay.interpreter.bytecode.Bytecode;
import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.linking.CallTarget;
import dev.inlay.runtime.linking.InstructionLinker;
import dev.inlay.runtime.linking.RuntimeConstantPool;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.LookupCache;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.DontInline;

/**
 * Runs one instruction that names a symbol, in full. Once the symbol is resolved and its class is
 * initialised, it also quickens the instruction, so that the loop can run it from then on.
 */
final class Linker {
  private final VmThread thread;
  private final VmMethod method;
  private final RuntimeConstantPool pool;
  private final Bytecode code;
  private final @Address long fp;
  private final @Address long pc;
  private final int index;
  private final int opcode;
  private final int operand;

  Linker(VmThread thread, InterpretedMethod interpreted, @Address long fp, @Address long pc) {
    this.thread = thread;
    this.method = interpreted.method;
    this.pool = method.holder.constantPool();
    this.code = interpreted.code;
    this.fp = fp;
    this.pc = pc;
    this.index = Op.index(Memory.getLong(pc));
    this.opcode = code.opcode(index);
    this.operand = code.lowOperand(index);
  }

  /** Returns the address of the instruction to go on with, which is this one if it is now quick. */
  @DontInline
  @Address
  long run() {
    return switch (opcode) {
      case LDC -> loadFrom(pool.constantSlot(thread, operand));
      case GETSTATIC, PUTSTATIC -> accessStatic();
      case GETFIELD, PUTFIELD -> accessField();
      case ARRAYLENGTH -> throw GuestException.nullPointer();
      case NEW -> newInstance();
      case NEWARRAY -> newArray(thread.vm.methodArea.primitive(Kind.ofArrayType(operand)));
      case ANEWARRAY -> newArray(pool.resolveClass(thread, operand));
      case MULTIANEWARRAY -> newMultiArray();
      case CHECKCAST, INSTANCEOF -> checkType();
      default -> invoke();
    };
  }

  private @Address long loadFrom(@Address long slot) {
    Memory.putLong(pc + Op.EXTRA, slot);
    return quicken(Op.GETSTATIC_LONG, 0);
  }

  private @Address long accessStatic() {
    VmField field = InstructionLinker.linkField(thread, method, opcode, operand);
    field.holder.initialize(thread);
    Memory.putLong(pc + Op.EXTRA, field.staticAddress());
    int access = FieldAccess.of(field);
    if (!field.holder.isInitialized()) {
      return opcode == GETSTATIC
          ? Activation.getField(fp, pc, access)
          : Activation.putField(thread, fp, pc, access);
    }
    if (opcode == PUTSTATIC || field.isVolatile() || field.kind.size() < Integer.BYTES) {
      return quicken(opcode == PUTSTATIC ? Op.PUT_ANY : Op.GET_ANY, access);
    }
    return quicken(field.kind.size() == Long.BYTES ? Op.GETSTATIC_LONG : Op.GETSTATIC_INT, 0);
  }

  private @Address long accessField() {
    VmField field = InstructionLinker.linkField(thread, method, opcode, operand);
    GuestException.nonNull(longB(fp, pc));
    Kind kind = field.kind;
    if (field.isVolatile()) {
      return quicken(opcode == GETFIELD ? Op.GET_ANY : Op.PUT_ANY, FieldAccess.of(field));
    } else if (opcode == GETFIELD) {
      return quicken(Op.access(Op.GETFIELD_BYTE, kind), field.offset());
    }
    return quicken(
        switch (kind) {
          case REFERENCE -> Op.PUTFIELD_REFERENCE;
          case BOOLEAN -> Op.PUTFIELD_BOOLEAN;
          default -> Op.PUTFIELD_BYTE + kind.shift;
        },
        field.offset());
  }

  private @Address long newInstance() {
    VmClass type = InstructionLinker.linkNew(thread, method, operand);
    type.initialize(thread);
    if (type.isInitialized()) {
      quicken(Op.NEW, type.id);
    }
    return set(fp, pc, Allocation.newInstance(thread, type));
  }

  private @Address long newArray(VmClass component) {
    VmClass type = component.arrayClass(thread);
    quicken(Op.NEWARRAY, type.id);
    return set(fp, pc, Allocation.newArray(thread, type, (int) longB(fp, pc)));
  }

  private @Address long newMultiArray() {
    VmClass type = pool.resolveClass(thread, operand);
    int[] lengths = new int[code.highOperand(index)];
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = (int) slot(fp, Memory.getInt(pc + Op.B) + i * Frames.SLOT);
    }
    return set(fp, pc, Allocation.newMultiArray(thread, type, lengths));
  }

  /** A test of null does not resolve the class. */
  private @Address long checkType() {
    FastPaths.noteTested(pc, longB(fp, pc));
    if (longB(fp, pc) == 0) {
      return opcode == CHECKCAST ? pc + Op.LONG_SIZE : Operands.setLong(fp, pc, 0);
    }
    VmClass type = pool.resolveClass(thread, operand);
    quicken(opcode == CHECKCAST ? Op.CHECKCAST : Op.INSTANCEOF, type.id);
    // Asking also puts the answer where the quickened instruction looks for it.
    if (!SlowPaths.isInstance(thread, longB(fp, pc), type) && opcode == CHECKCAST) {
      throw Throwables.classCast(thread.classOf(longB(fp, pc)), type);
    }
    return pc;
  }

  private @Address long invoke() {
    CallTarget target =
        InstructionLinker.linkInvoke(thread, method, opcode, operand, code.bci(index));
    VmMethod callee = target.method();
    if (callee.isStatic()) {
      callee.holder.initialize(thread);
    }
    int current = Op.opcode(Memory.getLong(pc));
    if (current == Op.LINK_APPENDIX || current == Op.GETSTATIC_LONG) {
      return loadFrom(target.appendix());
    }
    if (opcode == INVOKESTATIC || opcode == INVOKEDYNAMIC) {
      return callee.holder.isInitialized() ? quicken(Op.INVOKE_STATIC, callee.id) : callNow(callee);
    }
    long receiver = GuestException.nonNull(slot(fp, Memory.getInt(pc + Op.ARGUMENTS)));
    return switch (target.dispatch()) {
      case DIRECT ->
          ClassRecord.isObjectConstructor(callee)
              ? quicken(Op.INVOKE_VIRTUAL, ClassRecord.BIRTH)
              : quicken(Op.INVOKE_DIRECT, callee.id);
      case VTABLE -> quicken(Op.INVOKE_VIRTUAL, ClassRecord.vtableOffset(callee));
      case INTERFACE -> {
        LookupCache.interfaceTarget(thread, ObjectLayout.classId(receiver), callee.id);
        yield quicken(Op.INVOKE_INTERFACE, callee.id);
      }
    };
  }

  /** Calls into a class that this thread is initialising, where other threads must still wait. */
  private @Address long callNow(VmMethod callee) {
    long result = FastPaths.pushFrame(thread.metadataBase, fp, pc, thread.sp);
    return set(fp, result, Calls.callFromFrame(thread, callee));
  }

  private @Address long quicken(int op, int c) {
    Memory.putLongRelease(pc, Op.word(op, index, c));
    return pc;
  }
}
