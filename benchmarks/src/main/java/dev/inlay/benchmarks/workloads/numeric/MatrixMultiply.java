package dev.inlay.benchmarks.workloads.numeric;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.Arrays;

/** Multiplies square matrices by the textbook's three loops. */
public final class MatrixMultiply implements Workload {
  private static final int SIZE = 80;

  private final double[][] left = Inputs.matrix(SIZE, SIZE);
  private final double[][] right = Inputs.matrix(SIZE, SIZE);

  @Override
  public long run() {
    double[][] product = new double[SIZE][SIZE];
    for (int i = 0; i < SIZE; i++) {
      for (int j = 0; j < SIZE; j++) {
        double sum = 0;
        for (int k = 0; k < SIZE; k++) {
          sum += left[i][k] * right[k][j];
        }
        product[i][j] = sum;
      }
    }
    return Arrays.deepHashCode(product);
  }
}
