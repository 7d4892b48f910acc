package dev.inlay.benchmarks.results;

import java.util.List;

/**
 * A quotient of two times, with the ends of its confidence interval.
 *
 * @param relativeError the interval's half-width on a log scale, to first order, which is finite
 *     even where an end is not
 */
public record Ratio(double value, double low, double high, double relativeError) {
  /** Returns the geometric mean of independent ratios, whose relative errors add in quadrature. */
  public static Ratio geometricMean(List<Ratio> ratios) {
    if (ratios.size() == 1) {
      return ratios.get(0);
    }
    double logarithm = 0;
    double error = 0;
    for (Ratio ratio : ratios) {
      logarithm += Math.log(ratio.value) / ratios.size();
      error = Math.hypot(error, ratio.relativeError / ratios.size());
    }
    return new Ratio(
        Math.exp(logarithm), Math.exp(logarithm - error), Math.exp(logarithm + error), error);
  }

  /** Tells whether the interval leaves out 1. */
  public boolean isSignificant() {
    return low > 1 || high < 1;
  }
}
