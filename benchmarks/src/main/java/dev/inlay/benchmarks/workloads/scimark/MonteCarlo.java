package dev.inlay.benchmarks.workloads.scimark;

import dev.inlay.benchmarks.guest.Workload;

/** Estimates pi with a synchronized random number generator. */
public final class MonteCarlo implements Workload {
  @Override
  public long run() {
    return Double.doubleToLongBits(jnt.scimark2.MonteCarlo.integrate(120_000));
  }
}
