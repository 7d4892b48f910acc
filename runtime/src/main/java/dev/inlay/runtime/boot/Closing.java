package dev.inlay.runtime.boot;

import dev.inlay.runtime.Service;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.thread.Carrier;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Sees the threads of a machine that has ended out, and only then frees what they used. */
public final class Closing implements Runnable {
  /** How long a caller waits for a thread that is stuck outside the machine. */
  private static final long PATIENCE_MILLIS = 1000;

  private static final long RETRY_MILLIS = 100;

  private final Vm vm;
  private final Runnable release;

  private Closing(Vm vm, Runnable release) {
    this.vm = vm;
    this.release = release;
  }

  /** Returns when all is freed, or else soon, and leaves the rest to a thread of its own. */
  public static void close(Vm vm, Runnable release) {
    Thread closer = new Thread(new Closing(vm, release), "inlay-closer");
    closer.setDaemon(true);
    closer.start();
    if (Carrier.current(vm) == null) {
      join(closer, PATIENCE_MILLIS);
    }
  }

  /** The guest's channels are to be closed anyway, so here alone host interrupts are safe. */
  @Override
  public void run() {
    List<Thread> hosts = hosts();
    while (!hosts.isEmpty()) {
      hosts.forEach(Thread::interrupt);
      vm.services().forEach(Service::wakeThreads);
      join(hosts.get(0), RETRY_MILLIS);
      hosts.removeIf(host -> !host.isAlive());
      if (hosts.isEmpty()) {
        // A thread that was attached may not have been started yet.
        hosts = hosts();
      }
    }
    release.run();
  }

  private List<Thread> hosts() {
    List<Thread> hosts = new ArrayList<>();
    for (VmThread thread : vm.safepoints.threads()) {
      hosts.add(Objects.requireNonNull(thread.parker.host()));
    }
    return hosts;
  }

  private static void join(Thread thread, long millis) {
    boolean interrupted = Thread.interrupted();
    try {
      thread.join(millis);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
