package dev.inlay.jit;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.thread.Carrier;
import dev.inlay.runtime.thread.VmThread;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Runs compilations, in order, on a thread that starts with the first of them. */
final class CompileQueue {
  /** It has no frames, but its host stack is in proportion. */
  private static final long STACK_SIZE = 512 << 10;

  private final Vm vm;
  private final BlockingQueue<Consumer<VmThread>> tasks = new LinkedBlockingQueue<>();
  private boolean started;

  CompileQueue(Vm vm) {
    this.vm = vm;
  }

  synchronized void add(Consumer<VmThread> task) {
    tasks.add(task);
    if (!started) {
      started = true;
      new Worker().launch();
    }
  }

  private final class Worker extends Carrier {
    Worker() {
      super(vm, "Inlay compiler", STACK_SIZE);
      thread.isCompiler = true;
    }

    @Override
    protected void work() {
      while (true) {
        nextTask(tasks).accept(thread);
      }
    }
  }
}
