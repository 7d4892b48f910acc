package dev.inlay.benchmarks.workloads.scimark;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.Arrays;
import jnt.scimark2.LU;

/** Factors a matrix of 100 by 100 with partial pivoting. */
public final class Lu implements Workload {
  private final double[][] matrix = Inputs.matrix(100, 100);

  @Override
  public long run() {
    long checksum = 0;
    for (int i = 0; i < 3; i++) {
      double[][] factors = Inputs.copy(matrix);
      int[] pivots = new int[factors.length];
      LU.factor(factors, pivots);
      checksum += Checksum.mix(Arrays.hashCode(pivots), Arrays.hashCode(factors[99]));
    }
    return checksum;
  }
}
