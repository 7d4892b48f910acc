package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.results.Estimate;
import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.Ratio;
import java.util.List;
import java.util.Locale;

/** Writes measurements for people to read, to three significant digits. */
public final class Figures {
  static final String MISSING = "-";

  private static final List<String> UNITS = List.of("ns", "us", "ms", "s");

  private Figures() {}

  /** Returns a time such as "1.25 ms +-3%", or the status if there is no time. */
  public static String time(Measurement measurement) {
    Estimate time = measurement.time();
    if (time == null) {
      return measurement.status().name();
    }
    return duration(time.value())
        + " +-"
        + (long) Math.ceil(100 * time.error() / time.value())
        + "%";
  }

  /** Returns a ratio such as "12.3x (11.8-12.9)", marked if it cannot be told from 1. */
  static String ratio(Ratio ratio) {
    String verdict = ratio.isSignificant() ? "" : ", noise";
    return "%sx (%s%s)".formatted(digits(ratio.value()), interval(ratio), verdict);
  }

  static String interval(Ratio ratio) {
    return digits(ratio.low())
        + "-"
        + (Double.isInfinite(ratio.high()) ? "inf" : digits(ratio.high()));
  }

  /** Returns a factor as a change, such as "+20.0%". */
  static String growth(double factor) {
    return factor == 1 ? "same" : String.format(Locale.ROOT, "%+.3g%%", 100 * (factor - 1));
  }

  static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  static String percent(double share) {
    return tenths(100 * share) + "%";
  }

  static String tenths(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }

  static String duration(double nanos) {
    double value = nanos;
    int unit = 0;
    while (value >= 999.5 && unit < UNITS.size() - 1) {
      value /= 1000;
      unit++;
    }
    return digits(value) + " " + UNITS.get(unit);
  }

  static String digits(double value) {
    return String.format(Locale.ROOT, value >= 999.5 || value < 1e-4 ? "%.0f" : "%.3g", value);
  }
}
