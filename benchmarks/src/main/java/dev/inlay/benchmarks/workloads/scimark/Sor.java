package dev.inlay.benchmarks.workloads.scimark;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import jnt.scimark2.SOR;

/** Successive over-relaxation on a grid of 100 by 100. */
public final class Sor implements Workload {
  private final double[][] start = Inputs.matrix(100, 100);

  @Override
  public long run() {
    double[][] grid = Inputs.copy(start);
    SOR.execute(1.25, grid, 15);
    return Double.doubleToLongBits(grid[50][50] + grid[98][98]);
  }
}
