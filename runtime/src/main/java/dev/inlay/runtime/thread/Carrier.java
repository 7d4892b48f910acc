package dev.inlay.runtime.thread;

import dev.inlay.runtime.Vm;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The host thread under a {@link VmThread}. It stays attached for exactly as long as it works. */
public abstract class Carrier extends Thread {
  public final VmThread thread;

  protected Carrier(Vm vm, String name, long stackSize) {
    this(new VmThread(vm, stackSize), name);
  }

  private Carrier(VmThread thread, String name) {
    super(
        null,
        null,
        name,
        (thread.stackEnd - thread.stackBottom) * VmThread.HOST_STACK_RATIO,
        false);
    this.thread = thread;
    setDaemon(true);
  }

  /** The machine's thread that the caller runs on, if any. */
  public static @Nullable VmThread current(Vm vm) {
    return currentThread() instanceof Carrier carrier && carrier.thread.vm == vm
        ? carrier.thread
        : null;
  }

  /** Attaches and starts the thread, unless the machine has ended. */
  public final void launch() {
    thread.parker.setHost(this);
    boolean started = false;
    try {
      if (thread.vm.safepoints.attach(thread)) {
        start();
        started = true;
      }
    } finally {
      if (!started) {
        abandon();
        thread.vm.safepoints.detach(thread);
      }
    }
  }

  @Override
  public final void run() {
    try {
      thread.unblock();
      work();
    } catch (Stopped expected) {
      // The machine's ending says why.
    } catch (RuntimeException | Error e) {
      thread.vm.termination.fail(thread, e);
    } finally {
      thread.vm.safepoints.detach(thread);
    }
  }

  /** Begins and ends with the thread running. A host exception is a fault of the machine. */
  protected abstract void work();

  /** Waits for a task, counting as stopped meanwhile. */
  protected final Consumer<VmThread> nextTask(BlockingQueue<Consumer<VmThread>> tasks) {
    thread.block();
    try {
      return tasks.take();
    } catch (InterruptedException e) {
      // The machine is closing, which unblocking will find.
      return unused -> {};
    } finally {
      thread.unblock();
    }
  }

  /** Undoes any preparations for a thread that will never run. */
  protected void abandon() {}
}
