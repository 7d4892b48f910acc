package dev.inlay.benchmarks.results;

import java.util.List;

/**
 * One launch of a measured JVM. Times count from the launch.
 *
 * @param startupSeconds to the end of the first operation
 * @param curve its speed from then on, the warm-up included
 * @param events what the machine did meanwhile; empty unless it is Inlay
 */
public record Fork(double startupSeconds, List<Sample> curve, List<Events> events) {
  /** The speed of the stretch that ended at that time. */
  public record Sample(double seconds, double nanosPerOperation) {}

  /** The counts of a short stretch that ended at that time. */
  public record Events(double seconds, long compilations, long deoptimisations, long collections) {}
}
