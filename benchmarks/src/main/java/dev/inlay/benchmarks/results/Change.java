package dev.inlay.benchmarks.results;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One workload in one tier, in an old run and in a new one.
 *
 * @param time the new time over the old, or null if the new measurement went wrong
 */
public record Change(Measurement older, Measurement newer, @Nullable Ratio time) {
  /** Pairs up what worked in the old run with its counterpart in the new one. */
  public static List<Change> between(Run older, Run newer) {
    List<Change> changes = new ArrayList<>();
    for (Measurement before : older.measurements()) {
      Estimate oldTime = before.time();
      Measurement after = newer.find(before.workload(), before.tier()).orElse(null);
      if (oldTime != null && after != null) {
        Estimate newTime = after.time();
        changes.add(new Change(before, after, newTime == null ? null : newTime.over(oldTime)));
      }
    }
    return changes;
  }

  /** Tells whether the workload broke, or its time moved by more than the noise. */
  public boolean isSignificant() {
    return time == null || time.isSignificant();
  }

  /** Tells whether the workload broke, or got significantly slower by more than the percentage. */
  public boolean isRegression(double percent) {
    return time == null || (time.isSignificant() && time.value() > 1 + percent / 100);
  }
}
