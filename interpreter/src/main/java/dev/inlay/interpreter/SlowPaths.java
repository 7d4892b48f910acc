package dev.inlay.interpreter;

import static dev.inlay.interpreter.Operands.*;

import dev.inlay.interpreter.bytecode.Bytecode;
import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.code.ReservedStack;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.linking.RuntimeConstantPool;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.Interventions;
import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import java.util.Objects;
import jdk.internal.vm.annotation.DontInline;

/** Runs the instructions that may collect, block or throw, with their frame fully described. */
final class SlowPaths {
  /** A RESUME instruction. */
  final @Address long resumeStub;

  /** An instruction that returns the frame's first slot, or unwinds if there is an exception. */
  private final @Address long returnStub;

  private final Interpreter interpreter;
  private final Vm vm;

  SlowPaths(Vm vm, Interpreter interpreter) {
    this.vm = vm;
    this.interpreter = interpreter;
    InstructionBuffer stubs = new InstructionBuffer(2 * Op.SIZE);
    int resume = stubs.add(Op.RESUME, 0, 0, Op.SIZE);
    int exit = stubs.add(Op.RETURN, 0, 0, Op.SIZE);
    long base = vm.methodArea.metadata.base;
    long start = base + stubs.copyTo(vm.methodArea.bootLoader.storage, base);

    this.resumeStub = start + resume;
    this.returnStub = start + exit;
  }

  /** Runs the instruction at pc, and returns the address of the one to go on with. */
  @DontInline
  @Address
  long run(VmThread thread, @Address long fp, @Address long pc) {
    InterpretedMethod method =
        (InterpretedMethod) vm.methodArea.frameMaps.get(Frames.frameMapId(Memory.getLong(fp)));
    long word = Memory.getLong(pc);
    HandleScope scope = thread.handleScope();
    try (scope) {
      if (Op.opcode(word) == Op.ENTER) {
        thread.sp = fp;
        ReservedStack.requireRoom(thread, fp + method.frameSize());
      }
      method.describeFrame(fp, pc);
      thread.sp = fp + method.frameSize();
      return thread.hasException
          ? unwind(thread, method, fp, word)
          : execute(thread, method, fp, pc, word);
    } catch (GuestException e) {
      Throwables.deliver(thread, e);
      return unwind(thread, method, fp, word);
    }
  }

  private @Address long execute(
      VmThread thread, InterpretedMethod method, @Address long fp, @Address long pc, long word) {
    int op = Op.opcode(word);
    int c = Op.operandC(word);
    switch (op) {
      case Op.ENTER -> {
        Interventions.pollOrThrow(thread);
        if (Memory.getInt(pc + Op.A) <= 0) {
          Memory.putInt(pc + Op.A, interpreter.period);
          method.profile.reportedInvocations += interpreter.period;
          interpreter.tiering.methodCounted(thread, method);
        }
        return pc + Op.SIZE;
      }
      case Op.BACK_EDGE -> {
        Interventions.pollOrThrow(thread);
        return Memory.getInt(pc + Op.A) > 0 ? pc + c : countLoop(thread, method, fp, pc, word);
      }
      case Op.POLL -> {
        thread.poll();
        return pc + Op.SIZE;
      }
      case Op.STEP -> {
        Objects.requireNonNull(method.tracer).step(thread, fp, Op.index(word));
        return pc + Op.SIZE;
      }
      case Op.THROW -> {
        thread.setException(GuestException.nonNull(longB(fp, pc)));
        return unwind(thread, method, fp, word);
      }
      case Op.MONITORENTER -> {
        Monitors.enter(thread, GuestException.nonNull(longB(fp, pc)));
        return pc + Op.SIZE;
      }
      case Op.MONITOREXIT -> {
        Monitors.exit(thread, GuestException.nonNull(longB(fp, pc)));
        return pc + Op.SIZE;
      }
      default -> {
        // Another thread may have linked this instruction since the loop read it.
        return Op.isLinkable(op)
            ? new Linker(thread, method, fp, pc).run()
            : throwFor(thread, fp, pc, word);
      }
    }
  }

  private @Address long countLoop(
      VmThread thread, InterpretedMethod method, @Address long fp, @Address long pc, long word) {
    method.profile.backEdges += interpreter.period;
    method.profile.interpretedBackEdges += Memory.getInt(pc + Op.A) < 0 ? 1 : interpreter.period;
    Code compiled = interpreter.tiering.loopCounted(thread, method, Op.index(word));
    // While there is compiled code, a frame that it sends back returns to it at the next pass.
    Memory.putInt(pc + Op.A, compiled == null ? interpreter.period : 0);
    if (compiled == null) {
      return pc + Op.operandC(word);
    }
    vm.counters.onStackReplacements++;
    long result = compiled.call(thread, fp, 0, 0, 0);
    if (thread.resumeFp != 0) {
      return resumeStub;
    }
    Memory.putLong(fp, result);
    return returnStub;
  }

  /** Throws the run-time exception (JVMS 6.5) that made a fast path give up. */
  private static @Address long throwFor(
      VmThread thread, @Address long fp, @Address long pc, long word) {
    int op = Op.opcode(word);
    if (op < Op.ALOAD_BYTE || op > Op.ASTORE_REFERENCE) {
      throw GuestException.of("ArithmeticException", "/ by zero");
    }
    int length = ObjectLayout.length(GuestException.nonNull(longB(fp, pc)));
    int index = (int) longC(fp, pc);
    if (index < 0 || index >= length) {
      throw Throwables.indexOutOfBounds(index, length);
    }
    if (ClassRecord.canStore(thread, longB(fp, pc), longA(fp, pc))) {
      // The answer is now in the cache.
      return pc;
    }
    throw GuestException.of("ArrayStoreException", thread.classOf(longA(fp, pc)).externalName());
  }

  /** Finds the handler for the thread's exception (JVMS 2.10), or else leaves the frame. */
  private @Address long unwind(
      VmThread thread, InterpretedMethod method, @Address long fp, long word) {
    int index = Op.index(word);
    if (index == Op.PROLOGUE) {
      return returnStub;
    }
    if (thread.isCounting) {
      thread.allowance += method.code.restOfRun(index);
    }
    List<Bytecode.Handler> handlers = method.code.handlers();
    for (int i = 0; i < handlers.size(); i++) {
      Bytecode.Handler handler = handlers.get(i);
      if (handler.covers(index) && catches(thread, method, handler)) {
        if (handler.target() <= index) {
          // A handler can close a loop that has no back edge.
          thread.poll();
        }
        Memory.putLong(fp + method.layout.stack(0), thread.takeException());
        return method.pcBefore(handler.target());
      }
    }
    if (method.method.isSynchronized()) {
      try {
        Monitors.exit(thread, Memory.getLong(fp + method.layout.lock()));
      } catch (GuestException e) {
        Throwables.deliver(thread, e);
      }
    }
    return returnStub;
  }

  /** If the handler's class cannot be resolved, that error replaces the exception. */
  private static boolean catches(
      VmThread thread, InterpretedMethod method, Bytecode.Handler handler) {
    if (handler.catchType() == 0) {
      return true;
    }
    RuntimeConstantPool pool = method.method.holder.constantPool();
    VmClass type = pool.resolvedClass(handler.catchType());
    if (type == null) {
      try (HandleScope scope = thread.handleScope()) {
        Handle exception = scope.handle(thread.takeException());
        type = pool.resolveClass(thread, handler.catchType());
        thread.setException(exception.get());
      } catch (GuestException e) {
        Throwables.deliver(thread, e);
        return false;
      }
    }
    return isInstance(thread, thread.exception(), type);
  }

  static boolean isInstance(VmThread thread, @Ref long object, VmClass type) {
    return ClassRecord.isSubtype(thread, ObjectLayout.classId(object), type.id);
  }
}
