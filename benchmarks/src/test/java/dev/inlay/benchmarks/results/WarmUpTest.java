package dev.inlay.benchmarks.results;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class WarmUpTest {
  /** A fork that starts after one second, with a sample every tenth of a second for ten more. */
  private static Fork fork(DoubleUnaryOperator nanosAt) {
    List<Fork.Sample> curve = new ArrayList<>();
    for (int tenth = 11; tenth <= 110; tenth++) {
      curve.add(new Fork.Sample(tenth / 10.0, nanosAt.applyAsDouble(tenth / 10.0)));
    }
    return new Fork(1, curve, List.of());
  }

  @Test
  void aCurveIsSteadyFromItsLastStepDownDespiteASpike() {
    Fork fork = fork(at -> at <= 2 ? 900 : at <= 4 ? 200 : at == 7 ? 500 : 100);
    assertEquals(OptionalDouble.of(4), WarmUp.steadySeconds(fork));
    assertEquals(OptionalDouble.of(1), WarmUp.steadySeconds(fork(at -> 100)));
  }

  @Test
  void aCurveThatStillMovesIsNotSteady() {
    assertEquals(OptionalDouble.empty(), WarmUp.steadySeconds(fork(at -> Math.pow(0.7, at))));
    assertEquals(OptionalDouble.empty(), WarmUp.steadySeconds(fork(at -> at <= 10 ? 300 : 100)));
    assertEquals(OptionalDouble.empty(), WarmUp.steadySeconds(new Fork(1, List.of(), List.of())));
  }

  @Test
  void payingOffTakesUntilTheLostOperationsAreMadeUp() {
    Fork interpreter = fork(at -> 100);
    // Three seconds at half speed lose 1.5 s of the interpreter's work; four times its speed
    // regains that in 0.5 s.
    Fork jit = fork(at -> at <= 4 ? 200 : 25);
    assertEquals(4.55, WarmUp.payOffSeconds(jit, interpreter).orElseThrow(), 0.06);
    assertEquals(OptionalDouble.of(1), WarmUp.payOffSeconds(fork(at -> 50), interpreter));
    assertEquals(
        OptionalDouble.empty(), WarmUp.payOffSeconds(fork(at -> at <= 10 ? 200 : 90), interpreter));
  }
}
