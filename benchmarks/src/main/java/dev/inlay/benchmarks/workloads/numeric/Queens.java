package dev.inlay.benchmarks.workloads.numeric;

import dev.inlay.benchmarks.guest.Workload;

/** Counts the ways to place nine queens, by backtracking. */
public final class Queens implements Workload {
  private final int[] columns = new int[9];

  @Override
  public long run() {
    return place(0);
  }

  private int place(int row) {
    if (row == columns.length) {
      return 1;
    }
    int solutions = 0;
    for (int column = 0; column < columns.length; column++) {
      if (isFree(row, column)) {
        columns[row] = column;
        solutions += place(row + 1);
      }
    }
    return solutions;
  }

  private boolean isFree(int row, int column) {
    for (int earlier = 0; earlier < row; earlier++) {
      int offset = Math.abs(columns[earlier] - column);
      if (offset == 0 || offset == row - earlier) {
        return false;
      }
    }
    return true;
  }
}
