package dev.inlay.benchmarks.results;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One workload in one tier, in an old run and in a new one.
 *
 * @param time the new time over the old, if both have one and times are compared
 * @param instructions the same for the instructions of an operation, which have no noise
 */
public record Change(
    Measurement older, Measurement newer, @Nullable Ratio time, @Nullable Double instructions) {
  /** What to compare. */
  public enum Signal {
    TIME,
    INSTRUCTIONS,
    BOTH
  }

  /** Pairs up what worked in the old run with its counterpart in the new one. */
  public static List<Change> between(Run older, Run newer, Signal signal) {
    List<Change> changes = new ArrayList<>();
    for (Measurement before : older.measurements()) {
      newer
          .find(before.workload(), before.tier())
          .filter(after -> before.status() == Status.OK)
          .map(after -> of(before, after, signal))
          .filter(change -> change.isBroken() || change.time != null || change.instructions != null)
          .ifPresent(changes::add);
    }
    return changes;
  }

  private static Change of(Measurement before, Measurement after, Signal signal) {
    Estimate oldTime = before.time();
    Estimate newTime = after.time();
    Double oldCount = before.diagnostics().instructions();
    Double newCount = after.diagnostics().instructions();
    return new Change(
        before,
        after,
        signal == Signal.INSTRUCTIONS || oldTime == null || newTime == null
            ? null
            : newTime.over(oldTime),
        signal == Signal.TIME || oldCount == null || newCount == null ? null : newCount / oldCount);
  }

  /** Tells whether the workload failed, hung or differed in the new run. */
  public boolean isBroken() {
    return newer.status() != Status.OK;
  }

  /**
   * Tells whether the workload broke, its time moved by more than the noise, or its count moved.
   */
  public boolean isSignificant() {
    return isBroken()
        || (time != null && time.isSignificant())
        || (instructions != null && instructions != 1);
  }

  /**
   * Tells whether the workload broke, or its time or count rose significantly past the percentage.
   */
  public boolean isRegression(double percent) {
    double limit = 1 + percent / 100;
    return isBroken()
        || (time != null && time.isSignificant() && time.value() > limit)
        || (instructions != null && instructions > limit);
  }
}
