package dev.inlay.jit;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.thread.VmThread;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs compilations, in order, on a thread that starts with the first of them. */
final class CompileQueue {
  private static final long HOST_STACK = 16 << 20;

  private final Vm vm;
  private final BlockingQueue<Consumer<VmThread>> tasks = new LinkedBlockingQueue<>();
  private @Nullable Thread worker;
  private volatile boolean closed;

  CompileQueue(Vm vm) {
    this.vm = vm;
  }

  synchronized void add(Consumer<VmThread> task) {
    tasks.add(task);
    if (worker == null && !closed) {
      worker = new Thread(null, this::work, "Inlay compiler", HOST_STACK);
      worker.setDaemon(true);
      worker.start();
    }
  }

  /** Returns once the worker has let go of the machine's memory. */
  void close() {
    Thread running;
    synchronized (this) {
      closed = true;
      running = worker;
    }
    if (running != null) {
      running.interrupt();
      try {
        running.join();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void work() {
    VmThread thread = new VmThread(vm, 0);
    thread.isCompiler = true;
    vm.safepoints.attach(thread);
    try {
      while (!closed) {
        Consumer<VmThread> task = tasks.take();
        thread.unblock();
        try {
          task.accept(thread);
        } finally {
          thread.block();
        }
      }
    } catch (InterruptedException expected) {
      // The machine is closing.
    } finally {
      thread.unblock();
      vm.safepoints.detach(thread);
    }
  }
}
