package dev.inlay.benchmarks.results;

/** Nanoseconds an operation, with the half-width of JMH's 99.9% confidence interval. */
public record Estimate(double value, double error) {
  /**
   * Returns how many times this is the other, with Fieller's interval. That reaches down to 0 if
   * this interval does, and has no upper end if the other's does.
   */
  public Ratio over(Estimate other) {
    double mine = 1 - Math.pow(error / value, 2);
    double theirs = 1 - Math.pow(other.error / other.value, 2);
    double spread = 1 + Math.sqrt(Math.max(0, 1 - mine * theirs));
    double ratio = value / other.value;
    return new Ratio(
        ratio,
        mine > 0 ? ratio * mine / spread : 0,
        theirs > 0 ? ratio * spread / theirs : Double.POSITIVE_INFINITY,
        Math.hypot(error / value, other.error / other.value));
  }
}
