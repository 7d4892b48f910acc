package dev.inlay.benchmarks.workloads.scimark;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.Arrays;
import jnt.scimark2.SparseCompRow;

/** Multiplies a vector by a compressed matrix of 1,000 rows and 5,000 entries. */
public final class Sparse implements Workload {
  private static final int ROWS = 1000;
  private static final int ENTRIES = 5000;

  private final double[] vector = Inputs.doubles(ROWS);
  private final double[] values = Inputs.doubles(ENTRIES);
  private final int[] columns = Inputs.ints(ENTRIES, ROWS);
  private final int[] rowStarts = new int[ROWS + 1];

  /** Spreads the entries evenly over the rows. */
  public Sparse() {
    for (int row = 0; row <= ROWS; row++) {
      rowStarts[row] = row * (ENTRIES / ROWS);
    }
  }

  @Override
  public long run() {
    double[] product = new double[ROWS];
    SparseCompRow.matmult(product, values, rowStarts, columns, vector, 80);
    return Arrays.hashCode(product);
  }
}
