package dev.inlay.benchmarks.workloads.basic;

import dev.inlay.benchmarks.guest.Workload;

/** Recursive static calls, and interface calls with two receivers. */
public final class Calls implements Workload {
  private interface Step {
    int apply(int value);
  }

  private record Add(int amount) implements Step {
    @Override
    public int apply(int value) {
      return value + amount;
    }
  }

  private record Rotate(int distance) implements Step {
    @Override
    public int apply(int value) {
      return Integer.rotateLeft(value, distance);
    }
  }

  private final Step[] steps = {new Add(7), new Rotate(3), new Add(-2), new Rotate(11), new Add(5)};

  @Override
  public long run() {
    int value = fibonacci(25);
    for (int i = 0; i < 20_000; i++) {
      for (Step step : steps) {
        value = step.apply(value);
      }
    }
    return value;
  }

  private static int fibonacci(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
  }
}
