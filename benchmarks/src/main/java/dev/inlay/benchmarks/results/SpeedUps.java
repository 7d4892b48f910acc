package dev.inlay.benchmarks.results;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How many times faster one tier is than a baseline, for each workload that both finished.
 *
 * @param apart the workloads that the mean leaves out
 */
public record SpeedUps(
    String tier, String baseline, Map<String, Ratio> byWorkload, Set<String> apart) {
  private static final String GROUP_APART = "apart.";

  /** Each pair has the tier that is usually faster first, so that most figures are above 1. */
  private static final List<List<String>> USUAL_PAIRS =
      List.of(
          List.of(Tier.JIT, Tier.INTERPRETER),
          List.of(Tier.HOTSPOT, Tier.JIT),
          List.of(Tier.HOTSPOT_INTERPRETER, Tier.INTERPRETER));

  /**
   * Returns the usual pairs of tiers, then the JIT (or the first tier) over each other tier. In a
   * sweep, it returns each later setting over the first.
   */
  public static List<SpeedUps> of(Run run) {
    if (run.hasSweep()) {
      return ofSweep(run);
    }
    List<String> tiers = run.tiers().stream().map(Tier::name).toList();
    List<SpeedUps> all = new ArrayList<>();
    Set<String> unpaired = new LinkedHashSet<>(tiers);
    for (List<String> pair : USUAL_PAIRS) {
      if (tiers.containsAll(pair)) {
        all.add(between(run, pair.get(0), pair.get(1)));
        pair.forEach(unpaired::remove);
      }
    }
    for (String other : unpaired) {
      String main = tiers.contains(Tier.JIT) ? Tier.JIT : tiers.get(0);
      if (!other.equals(main)) {
        all.add(between(run, main, other));
      }
    }
    return all;
  }

  private static List<SpeedUps> ofSweep(Run run) {
    Map<String, Tier> firsts = new HashMap<>();
    List<SpeedUps> all = new ArrayList<>();
    for (Tier tier : run.tiers()) {
      Tier first = firsts.putIfAbsent(tier.kind(), tier);
      if (first != null) {
        all.add(between(run, tier.name(), first.name()));
      }
    }
    return all;
  }

  private static SpeedUps between(Run run, String tier, String baseline) {
    Map<String, Ratio> ratios = new LinkedHashMap<>();
    for (String workload : run.workloads()) {
      Optional<Estimate> time = run.find(workload, tier).map(Measurement::time);
      run.find(workload, baseline)
          .map(Measurement::time)
          .flatMap(baselineTime -> time.map(baselineTime::over))
          .ifPresent(ratio -> ratios.put(workload, ratio));
    }
    return new SpeedUps(tier, baseline, ratios, apart(run));
  }

  /** Times from launch to exit are not averaged with warmed-up ones. */
  private static Set<String> apart(Run run) {
    boolean anyWarm =
        run.measurements().stream()
            .anyMatch(each -> each.status() == Status.OK && !each.wholeRun());
    return run.measurements().stream()
        .filter(each -> each.workload().startsWith(GROUP_APART) || (anyWarm && each.wholeRun()))
        .map(Measurement::workload)
        .collect(Collectors.toSet());
  }

  /** Returns a name such as "jit over interpreter". */
  public String title() {
    return tier + " over " + baseline;
  }

  /** Returns the ratios that count towards the mean. */
  public List<Ratio> counted() {
    return byWorkload.entrySet().stream()
        .filter(entry -> !apart.contains(entry.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }

  /** Returns the geometric mean of those. */
  public Optional<Ratio> mean() {
    return Optional.of(counted()).filter(ratios -> !ratios.isEmpty()).map(Ratio::geometricMean);
  }
}
