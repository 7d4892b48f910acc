package dev.inlay.benchmarks.harness;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * How long and how often to measure.
 *
 * @param timeout how long a JVM may take over one answer
 * @param checksResults whether results must agree
 * @param profileMillis the length of the profiled run; 0 leaves out that and the counted run
 */
public record Timing(
    int forks,
    int warmupIterations,
    TimeValue warmupTime,
    int iterations,
    TimeValue time,
    TimeValue timeout,
    boolean checksResults,
    long profileMillis) {
  long timeoutMillis() {
    return timeout.convertTo(TimeUnit.MILLISECONDS);
  }
}
