package dev.inlay.benchmarks.workloads.library;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Uses a concurrent map as a bounded cache, from one thread. */
public final class ConcurrentMaps implements Workload {
  private final int[] requests = Inputs.ints(15_000, 3000);

  @Override
  public long run() {
    Map<Long, AtomicInteger> cache = new ConcurrentHashMap<>();
    Queue<Long> arrivals = new ArrayDeque<>();
    long checksum = 0;
    for (long request : requests) {
      int hits = cache.computeIfAbsent(request, key -> new AtomicInteger()).incrementAndGet();
      if (hits == 1) {
        arrivals.add(request);
      }
      if (arrivals.size() > 1500) {
        cache.remove(arrivals.remove());
      }
      checksum = Checksum.mix(checksum, hits);
    }
    return checksum;
  }
}
