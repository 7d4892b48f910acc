package dev.inlay.benchmarks.workloads.numeric;

import dev.inlay.benchmarks.guest.Workload;

/** Counts primes with the sieve of Eratosthenes. */
public final class Sieve implements Workload {
  @Override
  public long run() {
    boolean[] composite = new boolean[200_000];
    long sum = 0;
    for (int candidate = 2; candidate < composite.length; candidate++) {
      if (!composite[candidate]) {
        sum += candidate;
        for (int multiple = 2 * candidate; multiple < composite.length; multiple += candidate) {
          composite[multiple] = true;
        }
      }
    }
    return sum;
  }
}
