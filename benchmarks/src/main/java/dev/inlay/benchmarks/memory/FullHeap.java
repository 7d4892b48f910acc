package dev.inlay.benchmarks.memory;

import java.util.ArrayList;
import java.util.List;

/** The percentage of the maximum heap size that small live arrays can fill. */
final class FullHeap extends Probe {
  private static final int HEADER = 16;
  private static final int CHUNK = 1000;

  @Override
  double measure() {
    List<long[][]> live = new ArrayList<>();
    long bytes = 0;
    try {
      while (true) {
        long[][] chunk = new long[CHUNK][];
        live.add(chunk);
        for (int i = 0; i < CHUNK; i++) {
          chunk[i] = new long[i % 200];
          bytes += HEADER + (long) Long.BYTES * chunk[i].length;
        }
      }
    } catch (OutOfMemoryError expected) {
      live.clear();
    }
    return 100.0 * bytes / (Long.getLong("heap.megabytes") << 20);
  }
}
