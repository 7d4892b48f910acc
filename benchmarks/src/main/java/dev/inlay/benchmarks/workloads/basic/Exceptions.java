package dev.inlay.benchmarks.workloads.basic;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;

/** Throws a new exception, with its stack trace, on every fourth call. */
public final class Exceptions implements Workload {
  private static final class RejectedException extends Exception {
    private static final long serialVersionUID = 1;
    private final int amount;

    RejectedException(int amount) {
      super("rejected");
      this.amount = amount;
    }
  }

  private int attempts;

  @Override
  public long run() {
    attempts = 0;
    long total = 0;
    for (int amount = 0; amount < 3000; amount++) {
      try {
        total += submit(amount);
      } catch (RejectedException e) {
        total -= e.amount;
      }
    }
    return Checksum.mix(total, attempts);
  }

  private int submit(int amount) throws RejectedException {
    try {
      return validate(amount) * 3;
    } finally {
      attempts++;
    }
  }

  private static int validate(int amount) throws RejectedException {
    if (amount % 4 == 3) {
      throw new RejectedException(amount);
    }
    return amount + 1;
  }
}
