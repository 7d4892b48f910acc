package dev.inlay.benchmarks.results;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StatisticsTest {
  @Test
  void intervalEndsSolveFiellersEquation() {
    Ratio ratio = new Estimate(100, 7).over(new Estimate(20, 3));
    assertEquals(5, ratio.value());
    for (double end : List.of(ratio.low(), ratio.high())) {
      assertEquals(Math.hypot(7, 3 * end), Math.abs(100 - 20 * end), 1e-9);
    }
    assertTrue(ratio.low() < 5 && 5 < ratio.high());
  }

  @Test
  void aLargeGapIsSignificantEvenWhenOneSideIsWild() {
    Ratio ratio = new Estimate(1000, 10).over(new Estimate(5, 20));
    assertEquals(Double.POSITIVE_INFINITY, ratio.high());
    assertTrue(ratio.isSignificant());
    assertFalse(new Estimate(105, 4).over(new Estimate(100, 4)).isSignificant());
  }

  @Test
  void theMeanIsGeometricAndLeavesOutTheGroupApart() {
    Map<String, Ratio> ratios =
        Map.of(
            "a",
            new Ratio(2, 2, 2, 0),
            "b",
            new Ratio(8, 0, Double.POSITIVE_INFINITY, Math.log(2)),
            "apart.C",
            new Ratio(1, 1, 1, 0));
    Ratio mean = new SpeedUps("x", "y", ratios, Set.of("apart.C")).mean().orElseThrow();
    assertEquals(4, mean.value(), 1e-9);
    assertEquals(4 * Math.sqrt(2), mean.high(), 1e-9);
  }
}
