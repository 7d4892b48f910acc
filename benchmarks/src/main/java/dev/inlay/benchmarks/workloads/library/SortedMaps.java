package dev.inlay.benchmarks.workloads.library;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Inserts into, searches and removes from a red-black tree. */
public final class SortedMaps implements Workload {
  private final int[] keys = Inputs.ints(4000, 100_000);

  @Override
  public long run() {
    NavigableMap<Integer, Integer> map = new TreeMap<>();
    for (int i = 0; i < keys.length; i++) {
      map.put(keys[i], i);
    }
    long checksum = 0;
    for (int key : keys) {
      Map.Entry<Integer, Integer> below = map.lowerEntry(key);
      if (below != null && below.getValue() % 3 == 0) {
        checksum += below.getValue();
        map.remove(below.getKey());
      }
    }
    for (int value : map.tailMap(50_000).values()) {
      checksum = Checksum.mix(checksum, value);
    }
    return checksum;
  }
}
