package dev.inlay.benchmarks.memory;

import java.util.ArrayList;
import java.util.List;

/** How many times as long a full collection takes with ten times the live objects. */
final class CollectionScaling extends Probe {
  private final List<BinaryTrees.Node> live = new ArrayList<>();

  @Override
  double measure() {
    double small = timeWith(64);
    return timeWith(640) / small;
  }

  private double timeWith(int trees) {
    while (live.size() < trees) {
      live.add(BinaryTrees.Node.of(15));
    }
    double best = Double.MAX_VALUE;
    for (int i = 0; i < 8; i++) {
      long start = System.nanoTime();
      System.gc();
      best = Math.min(best, secondsSince(start));
    }
    checksum += live.stream().mapToLong(BinaryTrees.Node::count).sum();
    return best;
  }
}
