package dev.inlay.benchmarks.results;

/** How a measurement ended. */
public enum Status {
  OK,
  /** The workload threw, or its JVM exited. */
  FAILED,
  /** The JVM gave no answer within the time-out. */
  HUNG,
  /** The result changed between operations, or is not the reference tier's. */
  DIFFERS
}
