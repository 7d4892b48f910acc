package dev.inlay.benchmarks.results;

import java.util.List;

/**
 * One launch of a measured JVM.
 *
 * @param startupSeconds from launch to the end of the first operation
 * @param curve every iteration, those of the warm-up included
 */
public record Fork(double startupSeconds, List<Sample> curve) {
  /** The speed of an iteration that ended so many seconds after launch. */
  public record Sample(double seconds, double nanosPerOperation) {}
}
