package dev.inlay.launcher;

import dev.inlay.jit.Jit;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.boot.Ending;
import dev.inlay.runtime.boot.Launch;
import dev.inlay.runtime.boot.MainThread;
import dev.inlay.runtime.boot.Program;
import dev.inlay.runtime.code.ExecutionEngine;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Adapter;
import dev.inlay.runtime.thread.Carrier;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A running Java virtual machine, with its own heap, statics and threads.
 *
 * <p>Any thread may use it. Calls run one at a time on the guest's main thread, and interrupting a
 * thread that waits for one cancels the guest. Once the guest has ended, each call throws {@link
 * GuestStoppedException}.
 */
public final class Guest implements AutoCloseable {
  final Vm vm;

  private final MainThread main;
  private final Bridge bridge;

  /** Makes the machine, which runs nothing until {@link #boot}. */
  Guest(VmOptions options, Map<String, HostFunction> functions) {
    try {
      vm = new Vm(options, new EngineFactory());
    } catch (OutOfMemoryError e) {
      throw new IllegalArgumentException(
          "could not reserve a heap of " + (options.maximumHeapSize >> 20) + "m", e);
    }
    main = new MainThread(vm);
    bridge = new Bridge(main);
    if (!functions.isEmpty()) {
      options.nativeLibrary = method -> bind(method, functions);
    }
  }

  /**
   * Runs a program as {@code java} would, until its other threads and its shutdown hooks are done.
   * The guest ends with it. An uncaught exception goes to the guest's standard error.
   *
   * @return the exit status
   * @throws GuestStoppedException if the guest was stopped, or had ended before
   */
  public int runMain(String className, String... arguments) {
    return run(new Launch(Launch.Mode.CLASS, className, List.of(arguments)));
  }

  /**
   * Calls a static method.
   *
   * @param className as {@code Class.getName} gives it
   * @param method a name, which may go on with a descriptor, as in {@code max(JJ)J}
   * @param arguments boxed primitives, strings, arrays, handles and nulls
   * @return a copy of a primitive, a string or an array; a {@link GuestObject} for any other
   *     object; null for null or {@code void}
   * @throws GuestThrownException if the method throws, or its class cannot be loaded
   * @throws GuestStoppedException if the guest ends, or had ended before
   * @throws IllegalArgumentException if no one method fits the arguments
   */
  public @Nullable Object call(String className, String method, @Nullable Object... arguments) {
    return bridge.callStatic(className, method, arguments);
  }

  /** Makes an object with the constructor that fits the arguments, as {@link #call} would. */
  public GuestObject create(String className, @Nullable Object... arguments) {
    return bridge.create(className, arguments);
  }

  /**
   * The instructions that the guest has run since its first call. It is exact while no thread of
   * the guest runs.
   *
   * @throws IllegalStateException if the guest was not built to count them
   */
  public long instructions() {
    if (!vm.options.countInstructions) {
      throw new IllegalStateException("the guest was built without countInstructions()");
    }
    return vm.meter.count();
  }

  /** Returns the bytes that the guest's threads have allocated in its heap so far. */
  public long allocatedBytes() {
    return vm.threads.allocatedBytes();
  }

  /** Ends the guest, and does not wait. None of its handlers or shutdown hooks runs. */
  public void cancel() {
    vm.termination.stop(Ending.of(Ending.Cause.CANCELLED, "the guest was cancelled"));
  }

  /**
   * Ends the guest as {@link #cancel} does, and frees its threads, memory, files and processes. If
   * a thread is stuck in the host's own code, this returns after a second, and the memory is freed
   * when that thread comes back.
   */
  @Override
  public void close() {
    vm.close();
  }

  void boot() {
    if (!main.boot()) {
      throw stopped();
    }
  }

  int run(Launch launch) {
    if (Carrier.current(vm) != null) {
      throw new IllegalStateException("a guest's own thread cannot run its main class");
    }
    if (!vm.termination.hasEnded()) {
      main.perform(new Program(launch));
      if (vm.termination.ending().cause() == Ending.Cause.EXIT) {
        return vm.termination.ending().status();
      }
    }
    throw stopped();
  }

  void listen(GuestListener listener) {
    vm.listeners.add(new ListenerAdapter(listener));
  }

  private GuestStoppedException stopped() {
    return new GuestStoppedException(vm.termination.ending());
  }

  private @Nullable Adapter bind(VmMethod method, Map<String, HostFunction> functions) {
    HostFunction function = functions.get(method.holder.externalName() + "." + method.name);
    return function == null ? null : new BoundFunction(bridge, method, function);
  }

  /** Not a lambda, since the first one costs a cold host tens of milliseconds. */
  private static final class EngineFactory implements Function<Vm, ExecutionEngine> {
    @Override
    public ExecutionEngine apply(Vm vm) {
      return Jit.engine(vm);
    }
  }
}
