package dev.inlay.interpreter;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.ExecutionEngine;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.thread.VmThread;

/** The execution engine: it decodes methods, and runs them until a compiler has better code. */
public final class Interpreter implements ExecutionEngine {
  private static final int LONGEST_PERIOD = 500;

  /** With no compiler to report to, the end of a period is only a loop's safepoint poll. */
  private static final int UNTIERED_PERIOD = 10_000;

  /** How many invocations or back edges pass between reports to the compiler. */
  final int period;

  final Tiering tiering;
  final SlowPaths slowPaths;

  public Interpreter(Vm vm) {
    this(vm, Tiering.NONE);
  }

  public Interpreter(Vm vm, Tiering tiering) {
    this.tiering = tiering;
    this.period =
        tiering == Tiering.NONE
            ? UNTIERED_PERIOD
            : Math.max(1, Math.min(LONGEST_PERIOD, vm.options.compileThreshold));
    this.slowPaths = new SlowPaths(vm, this);
  }

  @Override
  public Code prepare(VmThread thread, VmMethod method) {
    tiering.methodPrepared(thread, decode(thread, method));
    return thread.methods.code(method.id);
  }

  /** The decoded form of a method that has bytecode and whose class is linked. */
  public InterpretedMethod decode(VmThread thread, VmMethod method) {
    synchronized (method) {
      if (method.engineState instanceof InterpretedMethod decoded) {
        return decoded;
      }
      InterpretedMethod decoded = InterpretedMethod.decode(this, thread, method);
      method.engineState = decoded;
      decoded.install();
      return decoded;
    }
  }

  /** Runs frames that deoptimisation wrote, until the one at {@code entryFp} returns. */
  public long resume(VmThread thread, @Address long entryFp) {
    return Activation.run(slowPaths, thread, entryFp, slowPaths.resumeStub);
  }
}
