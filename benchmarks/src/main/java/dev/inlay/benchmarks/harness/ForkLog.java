package dev.inlay.benchmarks.harness;

import dev.inlay.benchmarks.results.Fork;
import java.util.List;

/**
 * A fork as the harness saw it. Milliseconds are the time of day, which other processes share.
 *
 * @param iterations those of the warm-up too; of a program, only its first, untimed launch
 */
record ForkLog(
    long launchedMillis,
    double startupSeconds,
    List<Fork.Sample> curve,
    List<Iteration> iterations) {
  record Iteration(long startMillis, long endMillis, long operations) {}

  List<Iteration> last(int count) {
    return iterations.subList(Math.max(0, iterations.size() - count), iterations.size());
  }

  long endMillis() {
    return iterations.get(iterations.size() - 1).endMillis;
  }
}
