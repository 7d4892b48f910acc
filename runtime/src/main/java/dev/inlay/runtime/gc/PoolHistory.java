package dev.inlay.runtime.gc;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.heap.CollectionEvent;
import java.util.HashMap;
import java.util.Map;

/** What each memory pool held at its fullest, and after its last collection. */
public final class PoolHistory {
  private final Vm vm;
  private final Map<MemoryPool, MemoryPool.Usage> peaks = new HashMap<>();
  private final Map<MemoryPool, MemoryPool.Usage> collected = new HashMap<>();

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

  synchronized void record(CollectionEvent event) {
    for (MemoryPool pool : MemoryPool.values()) {
      raisePeak(pool, pool.usage(vm, event.before()));
      if (event.full() || pool == MemoryPool.NURSERY) {
        collected.put(pool, pool.usage(vm, event.after()));
      }
    }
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
