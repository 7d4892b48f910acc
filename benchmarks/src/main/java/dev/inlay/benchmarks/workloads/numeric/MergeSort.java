package dev.inlay.benchmarks.workloads.numeric;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.Arrays;

/** Sorts an int array by recursive merging. */
public final class MergeSort implements Workload {
  private final int[] unsorted = Inputs.ints(10_000, 1_000_000);

  @Override
  public long run() {
    int[] values = unsorted.clone();
    sort(values, new int[values.length], 0, values.length);
    return Arrays.hashCode(values);
  }

  private static void sort(int[] values, int[] scratch, int from, int to) {
    if (to - from < 2) {
      return;
    }
    int middle = (from + to) >>> 1;
    sort(values, scratch, from, middle);
    sort(values, scratch, middle, to);
    System.arraycopy(values, from, scratch, from, to - from);
    int left = from;
    int right = middle;
    for (int i = from; i < to; i++) {
      boolean takeLeft = right == to || (left < middle && scratch[left] <= scratch[right]);
      values[i] = takeLeft ? scratch[left++] : scratch[right++];
    }
  }
}
