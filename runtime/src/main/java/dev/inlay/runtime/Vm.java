package dev.inlay.runtime;

import dev.inlay.runtime.boot.Closing;
import dev.inlay.runtime.boot.Ending;
import dev.inlay.runtime.boot.Signals;
import dev.inlay.runtime.boot.Termination;
import dev.inlay.runtime.code.ExecutionEngine;
import dev.inlay.runtime.events.VmListener;
import dev.inlay.runtime.gc.VmMutators;
import dev.inlay.runtime.heap.Heap;
import dev.inlay.runtime.heap.HeapOptions;
import dev.inlay.runtime.jdk.Jdk;
import dev.inlay.runtime.methodarea.MethodArea;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.natives.binding.Natives;
import dev.inlay.runtime.objects.StringTable;
import dev.inlay.runtime.thread.InstructionMeter;
import dev.inlay.runtime.thread.MonitorTable;
import dev.inlay.runtime.thread.Safepoints;
import dev.inlay.runtime.thread.Threads;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One Java virtual machine: its run-time data areas (JVMS 2.5) and the engine that runs its code.
 */
public final class Vm implements AutoCloseable {
  public final VmOptions options;
  public final Jdk jdk;
  public final Counters counters = new Counters();

  /** May change while the machine runs. With none, no event is made. */
  public final List<VmListener> listeners = new CopyOnWriteArrayList<>();

  public final MethodArea methodArea;
  public final Safepoints safepoints = new Safepoints();
  public final Threads threads = new Threads(this);
  public final MonitorTable monitors = new MonitorTable();
  public final VmMutators mutators;
  public final Heap heap;
  public final StringTable stringTable = new StringTable();
  public final Natives natives;
  public final Termination termination = new Termination(this);
  public final InstructionMeter meter = new InstructionMeter(this);
  public final Signals signals = new Signals(this);
  public final Function<Vm, ExecutionEngine> engineFactory;
  public final ExecutionEngine engine;

  /** Whether any array has been longer than {@code Allocation.SHORT_ARRAY}. */
  public volatile boolean hasLongArrays;

  /** Whether the guest has mapped a file, and so has memory that can vanish. */
  public volatile boolean hasMappedFiles;

  private final Map<Class<?>, Object> services = new ConcurrentHashMap<>();
  private final AtomicBoolean closed = new AtomicBoolean();
  private @Nullable WellKnown wellKnown;

  public Vm(VmOptions options, Function<Vm, ExecutionEngine> engineFactory) {
    this.options = options;
    this.jdk = Jdk.at(options.javaHome);
    this.natives = new Natives(jdk.release);
    this.methodArea = new MethodArea(this);
    this.mutators = new VmMutators(this);
    try {
      this.heap =
          new Heap(
              new HeapOptions(
                  options.initialHeapSize,
                  options.maximumHeapSize,
                  options.gcStressInterval,
                  options.checkHeap,
                  options.countInstructions),
              methodArea.metadata.base,
              mutators);
    } catch (OutOfMemoryError e) {
      freeTables();
      throw e;
    }
    this.engineFactory = engineFactory;
    this.engine = engineFactory.apply(this);
  }

  /** Loads the classes that the machine itself relies on. Runs no guest code. */
  public void loadCoreClasses(VmThread thread) {
    methodArea.loadFirstClasses(thread);
    wellKnown = new WellKnown(thread);
  }

  public WellKnown wellKnown() {
    return Objects.requireNonNull(wellKnown);
  }

  /** State that belongs to this machine and to one group of natives, made on first use. */
  public <T> T service(Class<T> type, Function<Vm, T> factory) {
    Object service = services.get(type);
    if (service == null) {
      synchronized (services) {
        service = services.get(type);
        if (service == null) {
          service = factory.apply(this);
          services.put(type, service);
        }
      }
    }
    return type.cast(service);
  }

  /** The services that have something to give back. */
  public List<Service> services() {
    List<Service> found = new ArrayList<>();
    for (Object service : services.values()) {
      if (service instanceof Service holder) {
        found.add(holder);
      }
    }
    return found;
  }

  /** Ends the machine if it still runs, and frees all that it holds once its threads are gone. */
  @Override
  public void close() {
    termination.stop(Ending.of(Ending.Cause.CLOSED, "the guest was closed"));
    if (!closed.getAndSet(true)) {
      Closing.close(this, this::release);
    }
  }

  private void release() {
    services().forEach(Service::release);
    heap.close();
    freeTables();
  }

  private void freeTables() {
    stringTable.slots.free();
    monitors.objects.free();
    mutators.pendingReferences.roots.free();
    methodArea.free();
  }
}
