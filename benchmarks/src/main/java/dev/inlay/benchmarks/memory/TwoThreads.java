package dev.inlay.benchmarks.memory;

import java.util.ArrayList;
import java.util.List;

/** How many times the work of one thread two do in the same time, each allocating and locking. */
final class TwoThreads extends Probe {
  @Override
  double measure() throws InterruptedException {
    double one = Double.MAX_VALUE;
    double two = Double.MAX_VALUE;
    for (int round = 0; round < 6; round++) {
      one = Math.min(one, time(1));
      two = Math.min(two, time(2));
    }
    return 2 * one / two;
  }

  private double time(int count) throws InterruptedException {
    long start = System.nanoTime();
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      threads.add(new Thread(this::work));
      threads.get(i).start();
    }
    for (Thread thread : threads) {
      thread.join();
    }
    return secondsSince(start);
  }

  private void work() {
    long sum = 0;
    for (int i = 0; i < 100_000; i++) {
      BinaryTrees.Node tree = BinaryTrees.Node.of(8);
      synchronized (tree) {
        sum += tree.count();
      }
    }
    synchronized (this) {
      checksum += sum;
    }
  }
}
