package dev.inlay.benchmarks.workloads.basic;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Fills, searches and empties lists and hash maps of boxed numbers. */
public final class Collections implements Workload {
  private final int[] keys = Inputs.ints(15_000, 4000);

  @Override
  public long run() {
    Map<Integer, List<Integer>> positions = new HashMap<>();
    for (int i = 0; i < keys.length; i++) {
      List<Integer> list = positions.get(keys[i]);
      if (list == null) {
        list = new ArrayList<>();
        positions.put(keys[i], list);
      }
      list.add(i);
    }
    long checksum = 0;
    for (Map.Entry<Integer, List<Integer>> entry : positions.entrySet()) {
      for (int position : entry.getValue()) {
        checksum += position ^ entry.getKey();
      }
    }
    for (int key = 0; key < 4000; key += 3) {
      positions.remove(key);
    }
    return Checksum.mix(checksum, positions.size());
  }
}
