package dev.inlay.benchmarks.results;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything that one invocation measured. Its components are the format of inlay.json. */
public record Run(
    int formatVersion,
    Map<String, String> environment,
    List<Tier> tiers,
    List<Measurement> measurements) {
  /** Raise this, and migrate in {@link Migrations}, when a saved run's meaning changes. */
  public static final int FORMAT_VERSION = 2;

  /** Returns a run whose results are each checked against HotSpot's, or else the first tier's. */
  public static Run checked(
      Map<String, String> environment, List<Tier> tiers, List<Measurement> measurements) {
    Map<String, Measurement> references = new HashMap<>();
    for (Measurement measurement : measurements) {
      if (measurement.status() == Status.OK) {
        references.merge(
            measurement.workload(),
            measurement,
            (first, later) -> later.tier().startsWith(Tier.HOTSPOT) ? later : first);
      }
    }
    List<Measurement> checked =
        measurements.stream()
            .map(each -> each.checkedAgainst(references.getOrDefault(each.workload(), each)))
            .toList();
    return new Run(FORMAT_VERSION, environment, tiers, checked);
  }

  /** Returns the workloads' names in the order in which they ran. */
  public List<String> workloads() {
    return measurements.stream().map(Measurement::workload).distinct().toList();
  }

  /** Returns the measurement of a workload in a tier, if the run got that far. */
  public Optional<Measurement> find(String workload, String tier) {
    return measurements.stream()
        .filter(each -> each.workload().equals(workload) && each.tier().equals(tier))
        .findFirst();
  }

  /** Returns the measurements that failed, hung or differ. */
  public List<Measurement> faults() {
    return measurements.stream().filter(each -> each.status() != Status.OK).toList();
  }

  /** Tells whether the tiers differ in the value of one option. */
  public boolean hasSweep() {
    return tiers.stream().anyMatch(tier -> !tier.setting().isEmpty());
  }

  /**
   * Returns, for a measurement of the JIT, the interpreter's with the same workload and setting.
   */
  public Optional<Measurement> interpreterBeside(Measurement measurement) {
    return tiers.stream()
        .filter(tier -> tier.name().equals(measurement.tier()) && tier.kind().equals(Tier.JIT))
        .findFirst()
        .flatMap(
            jit -> find(measurement.workload(), (Tier.INTERPRETER + " " + jit.setting()).strip()));
  }

  /**
   * Returns a measurement's count. Inlay's tiers agree on it, so an uncounted one takes another's.
   */
  public @Nullable Double instructions(Measurement measurement) {
    Diagnostics own = measurement.diagnostics();
    if (own.instructions() != null || own.memory() == null) {
      return own.instructions();
    }
    return measurements.stream()
        .filter(other -> other.workload().equals(measurement.workload()))
        .map(other -> other.diagnostics().instructions())
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
