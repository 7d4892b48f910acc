package dev.inlay.runtime.gc;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.heap.CollectionEvent;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What each memory pool held at its fullest, and around its last collection. */
public final class PoolHistory {
  private final Vm vm;
  private final Map<MemoryPool, MemoryPool.Usage> peaks = new HashMap<>();
  private final Map<MemoryPool, MemoryPool.Usage> collected = new HashMap<>();

  private final Map<Boolean, CollectionReport> lastByKind = new HashMap<>();

  PoolHistory(Vm vm) {
    this.vm = vm;
  }

  public MemoryPool.Usage current(MemoryPool pool) {
    return pool.usage(vm, vm.heap.statistics().usage());
  }

  public MemoryPool.Usage peak(MemoryPool pool) {
    return raisePeak(pool, current(pool));
  }

  public synchronized void resetPeak(MemoryPool pool) {
    peaks.remove(pool);
  }

  public synchronized MemoryPool.Usage afterCollection(MemoryPool pool) {
    return collected.getOrDefault(pool, new MemoryPool.Usage(0, 0, 0, -1));
  }

  /** The latest full collection, or the latest of the nursery alone. */
  public synchronized @Nullable CollectionReport last(boolean full) {
    return lastByKind.get(full);
  }

  synchronized void record(CollectionEvent event) {
    CollectionReport previous = last(event.full());
    long end = System.nanoTime() - vm.counters.startNanos;
    CollectionReport report =
        new CollectionReport(
            event,
            previous == null ? 1 : previous.number() + 1,
            TimeUnit.NANOSECONDS.toMillis(end - event.nanos()),
            TimeUnit.NANOSECONDS.toMillis(end),
            new LinkedHashMap<>(),
            new LinkedHashMap<>());
    for (MemoryPool pool : MemoryPool.values()) {
      MemoryPool.Usage before = pool.usage(vm, event.before());
      MemoryPool.Usage after = pool.usage(vm, event.after());
      report.before().put(pool, before);
      report.after().put(pool, after);
      raisePeak(pool, before);
      if (report.collected(pool)) {
        collected.put(pool, after);
      }
    }
    lastByKind.put(event.full(), report);
  }

  private synchronized MemoryPool.Usage raisePeak(MemoryPool pool, MemoryPool.Usage usage) {
    MemoryPool.Usage peak = peaks.get(pool);
    if (peak != null && peak.used() >= usage.used()) {
      return peak;
    }
    peaks.put(pool, usage);
    return usage;
  }
}
