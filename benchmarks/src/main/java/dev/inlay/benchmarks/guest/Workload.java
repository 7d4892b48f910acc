package dev.inlay.benchmarks.guest;

/**
 * A deterministic piece of work. The public constructor prepares the input and is not timed.
 *
 * <p>A workload's name is its class name after {@link #PACKAGE}, such as {@code basic.Calls}.
 */
public interface Workload {
  /** What the class name of every built-in workload starts with. */
  String PACKAGE = "dev.inlay.benchmarks.workloads.";

  /** Does one operation and returns a checksum, the same on every call and on every JVM. */
  long run() throws Exception;
}
