package dev.inlay.runtime;

import java.util.concurrent.atomic.AtomicLong;

/** Counts of what the tiers have done, for logs, benchmarks and tests. */
public final class Counters {
  public final long startMillis = System.currentTimeMillis();
  public final long startNanos = System.nanoTime();
  public final AtomicLong loadedClasses = new AtomicLong();
  public final AtomicLong unloadedClasses = new AtomicLong();
  public final AtomicLong compilations = new AtomicLong();
  public final AtomicLong compilationNanos = new AtomicLong();
  public final AtomicLong failedCompilations = new AtomicLong();

  // Each catch in hot code counts these two, so they are not atomic, and threads may lose counts.
  public long onStackReplacements;
  public long deoptimizations;

  /** Compiled frames that the collector has scanned for roots. */
  public final AtomicLong compiledFramesScanned = new AtomicLong();

  /** How often compiled code has asked whether to deoptimise for the sake of a test. */
  public final AtomicLong stressChecks = new AtomicLong();
}
