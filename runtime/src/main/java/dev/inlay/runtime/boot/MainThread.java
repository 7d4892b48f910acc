package dev.inlay.runtime.boot;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.thread.Carrier;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.Stopped;
import dev.inlay.runtime.thread.Threads;
import dev.inlay.runtime.thread.VmThread;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Boots a machine, and then runs the host's tasks in it, one at a time. They cannot run on the
 * host's own threads, whose stacks are too small for a guest's limit to be met first.
 */
public final class MainThread extends Carrier {
  /** Parking and waking take far longer than a short call, so each side first looks this often. */
  private static final int SPINS = 1000;

  /** Work that begins and ends with its thread running, in a handle scope of its own. */
  public interface Task {
    void run(VmThread thread);
  }

  private final Termination termination;
  private final ReentrantLock turn = new ReentrantLock(true);
  private volatile @Nullable Task task;
  private volatile @Nullable Thread caller;

  public MainThread(Vm vm) {
    super(vm, "main", Math.min(vm.options.stackSize, Threads.MAXIMUM_STACK_SIZE));
    this.termination = vm.termination;
  }

  /** Starts the class library. Gives false if the machine ended instead. */
  public boolean boot() {
    turn.lock();
    try {
      caller = Thread.currentThread();
      task = new StartUp();
      launch();
      // This thread is idle, and the other will soon need the JDK's image.
      thread.vm.methodArea.bootClassPath.read("java.base", "module-info");
      return awaitTask();
    } finally {
      turn.unlock();
    }
  }

  /**
   * Runs a task, and gives false if the machine ended first. An interrupt cancels the machine. A
   * thread of the machine, which must be blocked, runs the task itself.
   */
  public boolean perform(Task work) {
    VmThread own = Carrier.current(thread.vm);
    if (own != null) {
      return performNested(own, work);
    }
    try {
      turn.lockInterruptibly();
    } catch (InterruptedException e) {
      currentThread().interrupt();
      cancel();
      return false;
    }
    try {
      if (termination.hasEnded()) {
        return false;
      }
      caller = currentThread();
      task = work;
      LockSupport.unpark(this);
      return awaitTask();
    } finally {
      turn.unlock();
    }
  }

  @Override
  protected void work() {
    while (true) {
      run(thread, nextTask());
      task = null;
      LockSupport.unpark(caller);
    }
  }

  private Task nextTask() {
    thread.block();
    for (int tries = 0; task == null && !termination.hasEnded(); tries++) {
      // A host function may have left an interrupt, which would end every park at once.
      interrupted();
      pause(tries);
    }
    thread.unblock();
    return Objects.requireNonNull(task);
  }

  private boolean awaitTask() {
    for (int tries = 0; task != null && !termination.hasEnded(); tries++) {
      if (currentThread().isInterrupted()) {
        cancel();
      }
      pause(tries);
    }
    return task == null;
  }

  private void pause(int tries) {
    if (tries < SPINS) {
      onSpinWait();
    } else {
      termination.park(Long.MAX_VALUE);
    }
  }

  private void cancel() {
    termination.stop(
        Ending.of(Ending.Cause.CANCELLED, "a thread that waited for the guest was interrupted"));
  }

  private boolean performNested(VmThread own, Task work) {
    if (!own.isInHostFunction) {
      throw new IllegalStateException("a listener or a stream may not call its guest");
    }
    own.isInHostFunction = false;
    own.hostFunctionDepth++;
    try {
      own.unblock();
      run(own, work);
      return true;
    } catch (Stopped e) {
      return false;
    } catch (RuntimeException | Error e) {
      termination.fail(own, e);
      return false;
    } finally {
      own.block();
      own.isInHostFunction = true;
      own.hostFunctionDepth--;
    }
  }

  private static void run(VmThread thread, Task work) {
    HandleScope scope = thread.handleScope();
    try (scope) {
      work.run(thread);
    }
  }
}
