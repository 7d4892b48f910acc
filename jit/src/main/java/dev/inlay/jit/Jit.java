package dev.inlay.jit;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.interpreter.Interpreter;
import dev.inlay.interpreter.Tiering;
import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.code.CompiledCode;
import dev.inlay.jit.code.Exit;
import dev.inlay.jit.code.HostWarmUp;
import dev.inlay.jit.ir.Bailout;
import dev.inlay.jit.ir.FrameState;
import dev.inlay.jit.ir.Reason;
import dev.inlay.jit.parse.History;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.ExecutionEngine;
import dev.inlay.runtime.events.Compilation;
import dev.inlay.runtime.events.Deoptimization;
import dev.inlay.runtime.events.VmListener;
import dev.inlay.runtime.thread.VmThread;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The compilation policy: which methods and loops are compiled, and when code is replaced. */
public final class Jit implements Tiering, CodeDescription.Owner {
  /** How many back edges count as one invocation. */
  private static final int BACK_EDGES_PER_INVOCATION = 8;

  /** Each version of a method may fail this much more often than the last before it is replaced. */
  private static final int FAILURES_PER_VERSION = 10;

  private static final int MAXIMUM_VERSIONS = 25;

  /** The threshold over this is how many periods a loop waits for its method's next call. */
  private static final int OSR_PATIENCE = 30;

  private static final int FEW_SAFEPOINTS = 8;

  private final Vm vm;
  private final Interpreter interpreter;
  private final CompileQueue queue;

  private final long threshold;
  private final boolean eager;
  private final AtomicInteger safepointExits = new AtomicInteger();

  private Jit(Vm vm) {
    this.vm = vm;
    this.eager = vm.options.mode == VmOptions.Mode.COMPILED;
    this.threshold = eager ? 1 : vm.options.compileThreshold;
    this.interpreter = new Interpreter(vm, this);
    this.queue = new CompileQueue(vm);
    if (vm.options.logJit) {
      vm.listeners.add(new JitLog(vm.options.log));
    }
    if (vm.options.jitDump != null) {
      vm.listeners.add(new JitDump(vm.options.jitDump, vm.options.log));
    }
  }

  /** The engine for the mode that the machine's options name. */
  public static ExecutionEngine engine(Vm vm) {
    return vm.options.mode == VmOptions.Mode.INTERPRETED
        ? new Interpreter(vm)
        : new Jit(vm).interpreter;
  }

  @Override
  public Interpreter interpreter() {
    return interpreter;
  }

  @Override
  public boolean areSafepointsCommon() {
    return vm.options.sampled || safepointExits.get() > FEW_SAFEPOINTS;
  }

  @Override
  public void methodPrepared(VmThread thread, InterpretedMethod method) {
    if (eager) {
      request(thread, method, CodeDescription.METHOD_ENTRY);
    }
  }

  @Override
  public void methodCounted(VmThread thread, InterpretedMethod method) {
    if (heat(method) >= threshold) {
      request(thread, method, CodeDescription.METHOD_ENTRY);
    }
  }

  @Override
  public @Nullable Code loopCounted(VmThread thread, InterpretedMethod method, int header) {
    if (heat(method) < threshold) {
      return null;
    }
    History history = History.of(method);
    // A method that is called again and again will soon get the benefit with no replacement.
    boolean calledOften = method.profile.invocations() > 2 && !eager;
    if (calledOften) {
      request(thread, method, CodeDescription.METHOD_ENTRY);
    }
    Optional<CompiledCode> known = history.code.get(header);
    if (known == null && ++history.hotPeriods >= (calledOften ? osrPatience() : 0)) {
      history.hotPeriods = 0;
      request(thread, method, header);
      known = history.code.get(header);
    }
    CompiledCode code = known == null ? null : known.orElse(null);
    return code != null && thread.sp + code.description.stackNeeded <= thread.stackEnd
        ? code
        : null;
  }

  /** With no background compiler, the user has asked for code as soon as it is due. */
  private long osrPatience() {
    return vm.options.batchCompilation ? 0 : threshold / OSR_PATIENCE;
  }

  private static long heat(InterpretedMethod method) {
    return method.profile.invocations() + method.profile.backEdges() / BACK_EDGES_PER_INVOCATION;
  }

  @Override
  public void deoptimized(VmThread thread, CodeDescription code, Exit exit) {
    for (VmListener listener : vm.listeners) {
      listener.deoptimized(new Deoptimization(code.name, exit.reason().word, exit.location()));
    }

    if (exit.reason() == Reason.SAFEPOINT && !thread.isAskedToStop()) {
      // The thread has only come to report its instructions, and its loop should soon be back.
      for (FrameState.Frame frame : exit.recipe().frames()) {
        History.of(frame.method()).hotPeriods = (int) osrPatience();
      }
      return;
    }
    History history = History.of(code.method);
    if (exit.reason() == Reason.SAFEPOINT && !areSafepointsCommon()) {
      safepointExits.incrementAndGet();
    }
    boolean outgrown = code.assumesShortArrays && vm.hasLongArrays;
    boolean outdated = exit.reason().outdatesCode() || outgrown || catchesInCallee(exit);
    if (!outdated
        || history.recompilations == MAXIMUM_VERSIONS
        || ++code.failures != (eager ? 2 : FAILURES_PER_VERSION) * (1 + history.recompilations)) {
      return;
    }
    history.recompilations++;
    history.failedSpeculations += exit.reason() == Reason.SPECULATION ? 1 : 0;
    discard(code);
  }

  private void discard(CodeDescription code) {
    History.of(code.method).code.remove(code.entry);
    if (!code.isOsr()) {
      // The interpreter adds to the profile for one more period, and then asks for new code.
      code.method.install();
    }
    for (VmListener listener : vm.listeners) {
      listener.discarded(code.name);
    }
  }

  /** Discards code that names an unloaded class, unless newer code has replaced it. */
  private void unloaded(CodeDescription code) {
    Optional<CompiledCode> current = History.of(code.method).code.get(code.entry);
    if (current != null && current.isPresent() && current.get().description == code) {
      discard(code);
    }
  }

  /** Notes the inlined methods that have a handler here, so that they are not inlined again. */
  private static boolean catchesInCallee(Exit exit) {
    boolean found = false;
    FrameState.Frame[] frames = exit.recipe().frames();
    for (int i = 1; i < frames.length && exit.reason() == Reason.EXCEPTION; i++) {
      InterpretedMethod callee = frames[i].method();
      if (callee.code.isCovered(frames[i].index())) {
        History.of(callee).handlesExceptions = true;
        found = true;
      }
    }
    return found;
  }

  private void request(VmThread thread, InterpretedMethod method, int entry) {
    Map<Integer, Optional<CompiledCode>> code = History.of(method).code;
    // Most requests are repeats, and looking is cheaper than trying to add.
    if (code.containsKey(entry)
        || HugeCode.isPremature(method, entry)
        || code.putIfAbsent(entry, Optional.empty()) != null) {
      return;
    }
    if (eager || vm.options.batchCompilation) {
      compile(thread, method, entry);
    } else {
      queue.add(method.method.holder, () -> heat(method), worker -> compile(worker, method, entry));
    }
  }

  private void compile(VmThread thread, InterpretedMethod method, int entry) {
    long start = System.nanoTime();
    Compiler.Result result;
    try {
      result = Compiler.compile(thread, this, method, entry);
    } catch (Bailout e) {
      vm.counters.failedCompilations.incrementAndGet();
      for (VmListener listener : vm.listeners) {
        listener.notCompiled(method.method, String.valueOf(e.getMessage()));
      }
      return;
    } catch (RuntimeException e) {
      vm.termination.fail(thread, "compiling " + method.method, e);
      return;
    }
    History history = History.of(method);
    if (!eager && !HugeCode.pays(result, threshold)) {
      result.description().storage().unload();
      history.code.remove(entry);
      return;
    }
    CompiledCode code = CompiledCode.define(result.classFile(), result.description());
    long nanos = System.nanoTime() - start;
    if (thread.isCompiler && result.description().suitsQuickCompiler()) {
      thread.block();
      HostWarmUp.await(code);
      thread.unblock();
    }
    history.code.put(entry, Optional.of(code));
    if (entry == CodeDescription.METHOD_ENTRY) {
      history.compiledSize = result.graph().size();
      vm.methodArea.methods.install(method.method, code, 0);
    }
    CodeDescription description = result.description();
    description.storage().onUnload(() -> unloaded(description));
    description.storage().complete();
    vm.counters.compilations.incrementAndGet();

    vm.counters.compilationNanos.addAndGet(nanos);
    for (VmListener listener : vm.listeners) {
      listener.compiled(
          new Compilation(description.name, description.hostCodeSize, nanos, result.listing()));
    }
  }
}
