package dev.inlay.benchmarks.workloads.numeric;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.Arrays;

/** Dynamic programming over the characters of two texts. */
public final class EditDistance implements Workload {
  private final String from = String.join(" ", Inputs.words(70));
  private final String to = String.join(" ", Inputs.words(71));

  @Override
  public long run() {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
        } else {
          int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
          cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        }
      }
    }
    return Arrays.hashCode(cost[from.length()]);
  }
}
