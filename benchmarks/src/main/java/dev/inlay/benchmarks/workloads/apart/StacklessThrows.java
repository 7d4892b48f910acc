package dev.inlay.benchmarks.workloads.apart;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;

/** Throws an exception with no stack trace, which a compiler can turn into a jump. */
public final class StacklessThrows implements Workload {
  private static final class Skip extends RuntimeException {
    private static final long serialVersionUID = 1;

    Skip() {
      super(null, null, false, false);
    }
  }

  private final int[] values = Inputs.ints(50_000, 1000);

  @Override
  public long run() {
    long total = 0;
    for (int value : values) {
      try {
        total += weigh(value);
      } catch (Skip skip) {
        total ^= value;
      }
    }
    return total;
  }

  private static int weigh(int value) {
    if (value % 4 == 0) {
      throw new Skip();
    }
    return value * 7;
  }
}
