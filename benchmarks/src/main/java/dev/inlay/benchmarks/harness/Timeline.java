package dev.inlay.benchmarks.harness;

import dev.inlay.benchmarks.results.Fork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What an Inlay machine did, every few milliseconds, by the time of day. Any other JVM ignores the
 * request for one, and so leaves it empty.
 */
final class Timeline {
  /** The variable by which Inlay is asked to record. */
  static final String VARIABLE = "INLAY_RECORDING";

  static final long TWO_TICKS_MILLIS = 20;

  /** A marker stands for this share of the time since launch, which is even on a log scale. */
  private static final double MARKER_WIDTH = 0.03;

  /** Totals over a stretch of time. */
  record Stretch(
      long startMillis,
      long endMillis,
      double bytes,
      long compilations,
      long deoptimisations,
      long collections,
      long pauseNanos,
      long longestPauseNanos) {}

  private final List<Stretch> ticks = new ArrayList<>();

  /** Reads a line for each tick, with the components of a stretch. */
  Timeline(Path file) throws IOException {
    for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
      long[] tick = Stream.of(line.split(" ", -1)).mapToLong(Long::parseLong).toArray();
      ticks.add(
          new Stretch(
              tick[0], tick[1], (double) tick[2], tick[3], tick[4], tick[5], tick[6], tick[7]));
    }
  }

  static Map<String, String> request(Path file) {
    return Map.of(VARIABLE, "timeline " + file);
  }

  boolean isEmpty() {
    return ticks.isEmpty();
  }

  /** Events count where their tick ends; a tick's bytes are spread evenly over it. */
  Stretch between(long start, long end) {
    List<Stretch> inside =
        ticks.stream().filter(tick -> start < tick.endMillis && tick.endMillis <= end).toList();
    double bytes = 0;
    for (Stretch tick : ticks) {
      long overlap = Math.min(end, tick.endMillis) - Math.max(start, tick.startMillis);
      bytes += overlap > 0 ? tick.bytes * overlap / (tick.endMillis - tick.startMillis) : 0;
    }
    return new Stretch(
        start,
        end,
        Math.max(0, bytes),
        inside.stream().mapToLong(Stretch::compilations).sum(),
        inside.stream().mapToLong(Stretch::deoptimisations).sum(),
        inside.stream().mapToLong(Stretch::collections).sum(),
        inside.stream().mapToLong(Stretch::pauseNanos).sum(),
        inside.stream().mapToLong(Stretch::longestPauseNanos).max().orElse(0));
  }

  Fork annotate(ForkLog log) {
    List<Fork.Events> events = new ArrayList<>();
    long launched = log.launchedMillis();
    for (long start = launched, end; start < log.endMillis(); start = end) {
      end =
          Math.min(
              log.endMillis(), start + Math.max(10, (long) (MARKER_WIDTH * (start - launched))));
      Stretch sum = between(start, end);
      if (sum.compilations + sum.deoptimisations + sum.collections > 0) {
        events.add(
            new Fork.Events(
                (end - launched) / 1e3, sum.compilations, sum.deoptimisations, sum.collections));
      }
    }
    return new Fork(log.startupSeconds(), log.curve(), events);
  }
}
