package dev.inlay.benchmarks.results;

import java.util.List;

/** A quotient of two times, with the ends of its confidence interval. */
public record Ratio(double value, double low, double high) {
  /** Returns the geometric mean of independent ratios, whose errors add in quadrature. */
  public static Ratio geometricMean(List<Ratio> ratios) {
    double logarithms = 0;
    double below = 0;
    double above = 0;
    for (Ratio ratio : ratios) {
      logarithms += Math.log(ratio.value);
      below = Math.hypot(below, Math.log(ratio.value / ratio.low));
      above = Math.hypot(above, Math.log(ratio.high / ratio.value));
    }
    int count = ratios.size();
    return new Ratio(
        Math.exp(logarithms / count),
        Math.exp((logarithms - below) / count),
        Math.exp((logarithms + above) / count));
  }

  /** Tells whether the interval leaves out 1. */
  public boolean isSignificant() {
    return low > 1 || high < 1;
  }
}
