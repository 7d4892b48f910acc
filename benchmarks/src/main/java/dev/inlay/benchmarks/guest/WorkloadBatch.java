package dev.inlay.benchmarks.guest;

/** Runs a built-in workload and looks at the checksum of every operation. */
final class WorkloadBatch implements Batch {
  private final Workload workload;
  private boolean started;
  private long first;

  WorkloadBatch(Workload workload) {
    this.workload = workload;
  }

  @Override
  public long run(int operations) throws Exception {
    long reported = first;
    for (int i = 0; i < operations; i++) {
      long checksum = workload.run();
      if (!started) {
        started = true;
        first = checksum;
        reported = checksum;
      } else if (checksum != first) {
        reported = checksum;
      }
    }
    return reported;
  }
}
