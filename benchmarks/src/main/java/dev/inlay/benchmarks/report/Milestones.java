package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.results.Fork;
import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.Run;
import dev.inlay.benchmarks.results.WarmUp;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/**
 * When a measurement reached its steady state, and when its JIT had paid off, over all its forks.
 */
final class Milestones {
  /** By fork. */
  final List<OptionalDouble> steady;

  /** By fork, against the interpreter's; empty unless this is the JIT and the run has both. */
  private final List<OptionalDouble> payOff = new ArrayList<>();

  Milestones(Run run, Measurement measurement) {
    List<Fork> forks = applyTo(measurement) ? measurement.forks() : List.of();
    steady = forks.stream().map(WarmUp::steadySeconds).toList();
    List<Fork> interpreted =
        run.interpreterBeside(measurement).map(Measurement::forks).orElse(List.of());
    for (int i = 0; i < Math.min(forks.size(), interpreted.size()); i++) {
      payOff.add(WarmUp.payOffSeconds(forks.get(i), interpreted.get(i)));
    }
  }

  /** A program that is launched anew each time does not warm up. */
  static boolean applyTo(Measurement measurement) {
    return !measurement.wholeRun() && !measurement.forks().isEmpty();
  }

  OptionalDouble steadySeconds() {
    return meanOfAll(steady);
  }

  OptionalDouble payOffSeconds() {
    return meanOfAll(payOff);
  }

  /** Returns text such as "2.10 s; pays off at 480 ms". */
  String text() {
    if (steady.isEmpty()) {
      return Figures.MISSING;
    }
    return steadyText() + (payOff.isEmpty() ? "" : "; " + payOffText());
  }

  String steadyText() {
    return steadySeconds().isPresent()
        ? Figures.duration(steadySeconds().getAsDouble() * 1e9)
        : "not reached" + inForks(steady);
  }

  String payOffText() {
    if (payOff.isEmpty()) {
      return "";
    }
    return payOffSeconds().isPresent()
        ? "pays off at " + Figures.duration(payOffSeconds().getAsDouble() * 1e9)
        : "has not paid off" + inForks(payOff);
  }

  private static String inForks(List<OptionalDouble> times) {
    long missing = times.stream().filter(OptionalDouble::isEmpty).count();
    return missing == times.size() ? "" : " in %d of %d forks".formatted(missing, times.size());
  }

  private static OptionalDouble meanOfAll(List<OptionalDouble> times) {
    return times.stream().allMatch(OptionalDouble::isPresent)
        ? times.stream().mapToDouble(OptionalDouble::getAsDouble).average()
        : OptionalDouble.empty();
  }
}
