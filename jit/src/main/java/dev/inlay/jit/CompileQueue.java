package dev.inlay.jit;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.thread.Carrier;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Runs compilations, the hottest method first, on a thread that starts with the first of them. */
final class CompileQueue {
  /** It has no frames, but its host stack is in proportion. */
  private static final long STACK_SIZE = 512 << 10;

  /**
   * A method goes on counting while it waits, unless its callers have inlined it meanwhile. Waiting
   * does not keep its class loaded.
   */
  private record Task(VmClass holder, LongSupplier heat, Consumer<VmThread> work) {
    long priority() {
      return holder.storage.isUnloaded() ? Long.MAX_VALUE : heat.getAsLong();
    }
  }

  private final Vm vm;
  private final List<Task> tasks = new ArrayList<>();

  /** One for each task, though which task it goes to is settled only when it comes. */
  private final BlockingQueue<Consumer<VmThread>> turns = new LinkedBlockingQueue<>();

  private boolean started;

  CompileQueue(Vm vm) {
    this.vm = vm;
  }

  synchronized void add(VmClass holder, LongSupplier heat, Consumer<VmThread> work) {
    tasks.add(new Task(holder, heat, work));
    turns.add(thread -> run(thread, takeHottest()));
    if (!started) {
      started = true;
      new Worker().launch();
    }
  }

  private static void run(VmThread thread, Task task) {
    if (!task.holder.storage.isUnloaded()) {
      try (HandleScope scope = thread.handleScope()) {
        scope.handle(task.holder.mirror());
        task.work.accept(thread);
      }
    }
  }

  private synchronized Task takeHottest() {
    int hottest = 0;
    for (int i = 1; i < tasks.size(); i++) {
      hottest = tasks.get(i).priority() > tasks.get(hottest).priority() ? i : hottest;
    }
    return tasks.remove(hottest);
  }

  private final class Worker extends Carrier {
    Worker() {
      super(vm, "Inlay compiler", STACK_SIZE);
      thread.isCompiler = true;
    }

    @Override
    protected void work() {
      while (true) {
        nextTask(turns).accept(thread);
      }
    }
  }
}
