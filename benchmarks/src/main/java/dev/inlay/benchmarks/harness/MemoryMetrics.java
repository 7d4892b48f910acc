package dev.inlay.benchmarks.harness;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.inlay.benchmarks.results.GuestMemory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The guest's allocation and pauses in each measured iteration, which JMH cannot see by itself. */
final class MemoryMetrics {
  private record Iteration(Timeline.Stretch stretch, long operations) {}

  private final List<List<Iteration>> forks = new ArrayList<>();

  MemoryMetrics(Timeline timeline, List<ForkLog> logs, int measuredIterations) {
    for (ForkLog log : logs) {
      forks.add(
          log.last(measuredIterations).stream()
              .map(
                  each ->
                      new Iteration(
                          timeline.between(each.startMillis(), each.endMillis()),
                          each.operations()))
              .toList());
    }
  }

  /** The timeline cannot tell what an iteration did that is about as short as a tick. */
  boolean spanSeveralTicks() {
    return forks.stream()
        .flatMap(List::stream)
        .allMatch(
            each ->
                each.stretch.endMillis() - each.stretch.startMillis() >= Timeline.TWO_TICKS_MILLIS);
  }

  GuestMemory summary() {
    double seconds =
        Math.max(1, sum(each -> each.stretch.endMillis() - each.stretch.startMillis())) / 1e3;
    return new GuestMemory(
        sum(each -> each.stretch.bytes()) / sum(Iteration::operations),
        sum(each -> each.stretch.collections()) / seconds,
        sum(each -> each.stretch.pauseNanos()) / 1e9 / seconds,
        forks.stream()
            .flatMap(List::stream)
            .mapToLong(each -> each.stretch.longestPauseNanos())
            .max()
            .orElse(0));
  }

  /** The names follow those of JMH's own profiler for the host's heap. */
  void addTo(ObjectNode result) {
    JmhResults.addMean(
        result,
        "guest.gc.alloc.rate.norm",
        "B/op",
        values(each -> each.stretch.bytes() / each.operations));
    JmhResults.addSum(
        result, "guest.gc.count", "counts", values(each -> each.stretch.collections()));
    JmhResults.addSum(
        result, "guest.gc.time", "ms", values(each -> each.stretch.pauseNanos() / 1e6));
  }

  private double sum(ToDoubleFunction<Iteration> value) {
    return forks.stream().flatMap(List::stream).mapToDouble(value).sum();
  }

  private double[][] values(ToDoubleFunction<Iteration> value) {
    return forks.stream()
        .map(fork -> fork.stream().mapToDouble(value).toArray())
        .toArray(double[][]::new);
  }
}
