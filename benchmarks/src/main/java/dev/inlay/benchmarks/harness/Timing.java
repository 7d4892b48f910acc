package dev.inlay.benchmarks.harness;

import org.openjdk.jmh.runner.options.TimeValue;

/**
 * How long and how often to measure.
 *
 * @param timeout how long a JVM may take over one answer
 * @param checksResults whether results must agree
 */
public record Timing(
    int forks,
    int warmupIterations,
    TimeValue warmupTime,
    int iterations,
    TimeValue time,
    TimeValue timeout,
    boolean checksResults) {}
