package dev.inlay.benchmarks.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One workload in one tier.
 *
 * @param detail what went wrong, if only in a run that was not timed; empty when nothing did
 * @param time present exactly when the status is OK
 * @param checksum the result in hexadecimal; empty when there is none or it went unchecked
 * @param wholeRun whether an operation is a program from launch to exit
 */
public record Measurement(
    String workload,
    String tier,
    Status status,
    String detail,
    @Nullable Estimate time,
    String checksum,
    List<Fork> forks,
    boolean wholeRun,
    Diagnostics diagnostics) {

  /** Refuses a time that contradicts the status. */
  public Measurement {
    if ((status == Status.OK) != (time != null)) {
      throw new IllegalArgumentException("a measurement has a time exactly when its status is OK");
    }
  }

  /** Returns a measurement that went wrong. */
  public static Measurement faulty(String workload, String tier, Status status, String detail) {
    return new Measurement(
        workload, tier, status, detail, null, "", List.of(), false, Diagnostics.NONE);
  }

  /** Returns this, or a fault in its place if the reference gave another result. */
  public Measurement checkedAgainst(Measurement reference) {
    if (status != Status.OK || checksum.equals(reference.checksum)) {
      return this;
    }
    String detail =
        "checksum " + checksum + ", but " + reference.checksum + " on " + reference.tier;
    return faulty(workload, tier, Status.DIFFERS, detail);
  }
}
