package dev.inlay.runtime.thread;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.IdTable;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.objects.Throwables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Starts and ends the guest's threads, each on a daemon thread of the host. */
public final class Threads {
  /** The largest stack that a thread gets, since the host's must be many times as large. */
  public static final long MAXIMUM_STACK_SIZE = 128L << 20;

  /** How many threads are alive, and how many there were. */
  public record Census(int live, int daemons, int peak, long started) {}

  /** Whether threads keep their {@link PauseTimes}. */
  public volatile boolean timesPauses;

  private final Vm vm;
  private final IdTable<VmThread> alive = new IdTable<>();
  private final Set<VmThread> daemons = new HashSet<>();
  private @Nullable ThreadFields fields;
  private @Nullable List<Handle> heldBack;
  private int live;
  private int peak;
  private long started;
  private long allocatedByEnded;

  public Threads(Vm vm) {
    this.vm = vm;
  }

  /** Valid once the first thread is adopted. */
  public ThreadFields fields() {
    return Objects.requireNonNull(fields);
  }

  /** Makes the current thread the one behind a {@code Thread} that is yet to be constructed. */
  public void adopt(VmThread thread, Handle object, boolean isDaemon) {
    if (fields == null) {
      fields = new ThreadFields(thread);
    }
    fields.setUp(thread, object, isDaemon);
    thread.parker.setHost(Thread.currentThread());
    register(thread, object.get());
  }

  /** From now on, threads are only listed and not started, so that the machine can be saved. */
  public void holdBack() {
    heldBack = new ArrayList<>();
  }

  public List<Handle> heldBack() {
    return Objects.requireNonNull(heldBack);
  }

  /** The thread behind a guest {@code Thread}, if it is alive. */
  public @Nullable VmThread find(@Ref long object) {
    return alive.find(fields().id(object));
  }

  /** The live thread that has this {@code Thread.getId}. */
  public synchronized @Nullable VmThread findByThreadId(long id) {
    // The lock keeps a thread from ending, and so from freeing the slot that is read here.
    for (VmThread thread : all()) {
      if (fields().tid.get(thread.threadObject()) == id) {
        return thread;
      }
    }
    return null;
  }

  /** The bytes that all threads have ever allocated. */
  public synchronized long allocatedBytes() {
    long bytes = allocatedByEnded;
    for (VmThread thread : all()) {
      bytes += thread.allocatedBytes();
    }
    return bytes;
  }

  /** The threads that are alive. Read their state only while the world is stopped. */
  public List<VmThread> all() {
    return alive.values();
  }

  /** Starts a guest {@code Thread}. */
  public void start(Handle object) {
    if (heldBack != null) {
      heldBack.add(new Handle(vm.methodArea.bootLoader.storage.roots.add(object.get())));
      return;
    }
    long asked = fields().stackSize(object.get());
    long stackSize =
        Math.min(asked > 0 ? asked : vm.options.stackSize, vm.options.maximumStackSize);
    try {
      GuestThread carrier = new GuestThread(stackSize);
      if (admit(carrier.thread, object.get())) {
        carrier.launch();
        return;
      }
      vm.safepoints.detach(carrier.thread);
    } catch (OutOfMemoryError ignored) {
      // The system's limit is reported like the machine's.
    }
    throw GuestException.of(
        "OutOfMemoryError",
        "unable to create native thread: possibly out of memory or process/resource limits"
            + " reached");
  }

  /**
   * Ends the current thread for the guest: reports the exception that it holds, if any, and wakes
   * those who join it. The thread stays attached.
   */
  public void end(VmThread thread) {
    try (HandleScope scope = thread.handleScope()) {
      Handle object = scope.handle(thread.threadObject());
      VmClass type = fields().type;
      if (thread.hasException) {
        dispatchUncaught(thread, object, scope.handle(thread.takeException()));
      }
      try {
        Calls.call(thread, type.method("exit", "()V"), object);
      } catch (GuestException ignored) {
        thread.takeException();
      }
      Monitors.exitAll(thread);
      Monitors.enter(thread, object.get());
      unregister(thread, ThreadStatus.TERMINATED.bits);
      Monitors.notifyWaiters(thread, object.get(), true);
      Monitors.exit(thread, object.get());
    }
    forget(thread);
  }

  /** Blocks the current thread until all others are daemons. */
  public void awaitNonDaemons(VmThread thread) {
    int own = find(thread.threadObject()) == thread && !isDaemon(thread) ? 1 : 0;
    thread.block();
    synchronized (this) {
      while (live - daemons.size() > own && !vm.termination.hasEnded()) {
        try {
          wait();
        } catch (InterruptedException ignored) {
          // Only the guest decides when its threads are done.
        }
      }
    }
    thread.unblock();
  }

  public synchronized Census census() {
    return new Census(live, daemons.size(), peak, started);
  }

  public synchronized void resetPeak() {
    peak = live;
  }

  private synchronized boolean admit(VmThread thread, @Ref long object) {
    if (live >= vm.options.maximumThreads) {
      return false;
    }
    register(thread, object);
    return true;
  }

  private void dispatchUncaught(VmThread thread, Handle object, Handle exception) {
    VmClass type = fields().type;
    try {
      VmMethod dispatch = type.method("dispatchUncaughtException", "(Ljava/lang/Throwable;)V");
      Calls.call(thread, dispatch, object, exception);
    } catch (GuestException e) {
      Throwables.deliver(thread, e);
      VmClass thrown = thread.classOf(thread.takeException());
      String name = Strings.toHost(thread, type.field("name").getRef(object.get()));
      vm.options
          .host
          .streams()
          .report(
              "\nException: "
                  + thrown
                  + " thrown from the UncaughtExceptionHandler in thread \""
                  + name
                  + "\"");
    }
  }

  private synchronized void register(VmThread thread, @Ref long object) {
    thread.setThreadObject(object);
    // An odd multiplier gives each thread its own seed, and none the seed 0.
    thread.hashSeed = (int) ++started * 0x9e3779b9;
    fields().setId(object, alive.add(thread));
    fields().setStatus(object, ThreadStatus.RUNNABLE.bits);
    peak = Math.max(peak, ++live);
    if (fields().isDaemon(object)) {
      daemons.add(thread);
    }
  }

  private synchronized void unregister(VmThread thread, int status) {
    allocatedByEnded += thread.allocatedBytes();
    long object = thread.threadObject();
    int id = fields().id(object);
    fields().setStatus(object, status);
    fields().setId(object, 0);
    alive.remove(id);
  }

  private synchronized void forget(VmThread thread) {
    live--;
    daemons.remove(thread);
    notifyAll();
  }

  private synchronized boolean isDaemon(VmThread thread) {
    return daemons.contains(thread);
  }

  private final class GuestThread extends Carrier {
    GuestThread(long stackSize) {
      super(vm, "inlay-guest", stackSize);
    }

    @Override
    protected void work() {
      try (HandleScope scope = thread.handleScope()) {
        VmMethod run = fields().type.method("run", "()V");
        if (!fields().isStillborn(thread.threadObject())) {
          Calls.callVirtual(thread, run, scope.handle(thread.threadObject()));
        }
      } catch (GuestException e) {
        Throwables.deliver(thread, e);
      }
      end(thread);
    }

    @Override
    protected void abandon() {
      unregister(thread, 0);
      forget(thread);
    }
  }
}
