package dev.inlay.benchmarks.results;

import java.util.List;
import java.util.OptionalDouble;

/** Reads a fork's curve: when it settled, and when it overtook another fork. */
public final class WarmUp {
  /** How far from its final level a steady curve may be. */
  private static final double BAND = 1.15;

  /** The share of a steady curve that must be in the band; the rest is the machine's noise. */
  private static final double CALM = 0.75;

  private static final int FEWEST_SAMPLES = 4;

  private WarmUp() {}

  /**
   * Returns the seconds from launch to the first sample from which the curve keeps to the level of
   * its last quarter. There are none if that quarter is itself still moving.
   */
  public static OptionalDouble steadySeconds(Fork fork) {
    List<Fork.Sample> curve = fork.curve();
    if (curve.size() < FEWEST_SAMPLES) {
      return OptionalDouble.empty();
    }
    List<Fork.Sample> tail = lastQuarter(fork);
    double level = median(tail);
    int half = tail.size() / 2;
    if (!isNear(median(tail.subList(0, half)), median(tail.subList(half, tail.size())))) {
      return OptionalDouble.empty();
    }
    for (int i = 0; i <= curve.size() - tail.size(); i++) {
      List<Fork.Sample> next = curve.subList(i, Math.min(curve.size(), i + FEWEST_SAMPLES + 1));
      if (isNear(curve.get(i).nanosPerOperation(), level)
          && isNear(median(next), level)
          && isCalm(fork, i, level)) {
        return OptionalDouble.of(start(fork, i));
      }
    }
    return OptionalDouble.empty();
  }

  /**
   * Returns the seconds from launch after which one fork has always done more operations than the
   * other, or none if it ends behind. The other goes on at its final level if it ended first.
   */
  public static OptionalDouble payOffSeconds(Fork fork, Fork other) {
    double ahead = fork.startupSeconds();
    boolean behind = operations(other, ahead) > 1;
    for (Fork.Sample sample : fork.curve()) {
      boolean wasBehind = behind;
      behind = operations(fork, sample.seconds()) < operations(other, sample.seconds());
      if (wasBehind && !behind) {
        ahead = sample.seconds();
      }
    }
    return behind ? OptionalDouble.empty() : OptionalDouble.of(ahead);
  }

  private static double operations(Fork fork, double seconds) {
    List<Fork.Sample> curve = fork.curve();
    double operations = seconds < fork.startupSeconds() ? 0 : 1;
    for (int i = 0; i <= curve.size() && !curve.isEmpty() && start(fork, i) < seconds; i++) {
      boolean beyond = i == curve.size();
      double end = beyond ? seconds : Math.min(seconds, curve.get(i).seconds());
      operations +=
          (end - start(fork, i))
              * 1e9
              / (beyond ? median(lastQuarter(fork)) : curve.get(i).nanosPerOperation());
    }
    return operations;
  }

  private static boolean isCalm(Fork fork, int from, double level) {
    double near = 0;
    for (int i = from; i < fork.curve().size(); i++) {
      near +=
          isNear(fork.curve().get(i).nanosPerOperation(), level)
              ? start(fork, i + 1) - start(fork, i)
              : 0;
    }
    return near >= CALM * (start(fork, fork.curve().size()) - start(fork, from));
  }

  private static List<Fork.Sample> lastQuarter(Fork fork) {
    List<Fork.Sample> curve = fork.curve();
    double from = 0.25 * fork.startupSeconds() + 0.75 * start(fork, curve.size());
    long count = Math.max(2, curve.stream().filter(sample -> sample.seconds() > from).count());
    return curve.subList((int) Math.max(0, curve.size() - count), curve.size());
  }

  private static double start(Fork fork, int sample) {
    return sample == 0 ? fork.startupSeconds() : fork.curve().get(sample - 1).seconds();
  }

  private static boolean isNear(double nanos, double level) {
    return nanos <= level * BAND && level <= nanos * BAND;
  }

  private static double median(List<Fork.Sample> samples) {
    double[] sorted =
        samples.stream().mapToDouble(Fork.Sample::nanosPerOperation).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
