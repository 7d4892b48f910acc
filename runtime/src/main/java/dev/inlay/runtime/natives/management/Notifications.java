package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.boot.HostedThreads;
import dev.inlay.runtime.events.VmListener;
import dev.inlay.runtime.gc.CollectionReport;
import dev.inlay.runtime.gc.MemoryPool;
import dev.inlay.runtime.heap.CollectionEvent;
import dev.inlay.runtime.thread.Carrier;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Tells the guest of collections and crossed thresholds. A collection cannot call the guest, so a
 * thread does it afterwards; it starts when the guest first asks for either.
 */
final class Notifications implements VmListener {
  /** A listener that is further behind than this misses collections. */
  private static final int BACKLOG = 4096;

  final Map<MemoryPool, Threshold> usageThresholds = new ConcurrentHashMap<>();
  final Map<MemoryPool, Threshold> collectionThresholds = new ConcurrentHashMap<>();

  /** The beans that have listeners, by whether their collections are full ones. */
  final Map<Boolean, Handle> collectors = new ConcurrentHashMap<>();

  private final Vm vm;
  private final BlockingQueue<Consumer<VmThread>> tasks = new LinkedBlockingQueue<>(BACKLOG);
  private final AtomicBoolean started = new AtomicBoolean();

  private Notifications(Vm vm) {
    this.vm = vm;
  }

  static Notifications of(VmThread thread) {
    Notifications notifications = thread.vm.service(Notifications.class, Notifications::new);
    if (!notifications.started.getAndSet(true)) {
      thread.vm.listeners.add(notifications);
      notifications.new Sender().launch();
    }
    return notifications;
  }

  /** Compares a pool with its usage threshold without waiting for a collection. */
  void checkUsage(MemoryPool pool) {
    MemoryPool.Usage usage = vm.mutators.poolHistory.current(pool);
    tasks.offer(thread -> check(thread, usageThresholds, Map.of(pool, usage), pool));
  }

  @Override
  public void collected(CollectionEvent collection) {
    CollectionReport report =
        Objects.requireNonNull(vm.mutators.poolHistory.last(collection.full()));
    tasks.offer(thread -> announce(thread, report));
  }

  private void announce(VmThread thread, CollectionReport report) {
    for (MemoryPool pool : MemoryPool.values()) {
      check(thread, usageThresholds, report.before(), pool);
      check(thread, usageThresholds, report.after(), pool);
      if (report.collected(pool)) {
        check(thread, collectionThresholds, report.after(), pool);
      }
    }
    Handle collector = collectors.get(report.event().full());
    if (collector != null) {
      GcInfoNatives.announce(thread, collector, report);
    }
  }

  private static void check(
      VmThread thread,
      Map<MemoryPool, Threshold> thresholds,
      Map<MemoryPool, MemoryPool.Usage> usages,
      MemoryPool pool) {
    Threshold threshold = thresholds.get(pool);
    if (threshold != null) {
      threshold.check(thread, Objects.requireNonNull(usages.get(pool)));
    }
  }

  private final class Sender extends Carrier {
    Sender() {
      super(vm, "inlay-notifications", 0);
    }

    @Override
    protected void work() {
      while (true) {
        Consumer<VmThread> task = nextTask(tasks);
        HandleScope scope = thread.handleScope();
        try (scope) {
          if (thread.threadObject() == 0) {
            HostedThreads.begin(thread, "Notification Thread", true);
          }
          task.accept(thread);
        } catch (GuestException ignored) {
          // The heap is full, or a listener threw. The next notification may fare better.
          thread.takeException();
        }
      }
    }
  }
}
