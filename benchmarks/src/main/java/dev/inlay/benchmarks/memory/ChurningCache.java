package dev.inlay.benchmarks.memory;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;

/** Seconds to fill a least-recently-used cache with 500 MB, and replace its entries twice over. */
final class ChurningCache extends Probe {
  private static final int ENTRIES = 1_500_000;

  @Override
  double measure() {
    long start = System.nanoTime();
    SplittableRandom random = new SplittableRandom(1);
    Map<Long, byte[]> cache = new LinkedHashMap<>(16, 0.75f, true);
    for (int i = 0; i < 10_000_000; i++) {
      long key = random.nextLong(2L * ENTRIES);
      byte[] value = cache.get(key);
      if (value == null) {
        value = new byte[64 + (int) (key % 384)];
        value[0] = (byte) i;
        cache.put(key, value);
        if (cache.size() > ENTRIES) {
          cache.remove(cache.keySet().iterator().next());
        }
      }
      checksum += value[0];
    }
    return secondsSince(start);
  }
}
