package dev.inlay.benchmarks.results;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** How many times faster one tier is than a baseline, for each workload that both finished. */
public record SpeedUps(String tier, String baseline, Map<String, Ratio> byWorkload) {
  private static final String GROUP_APART = "apart.";

  /** Each pair has the tier that is usually faster first, so that most figures are above 1. */
  private static final List<List<String>> USUAL_PAIRS =
      List.of(
          List.of(Tier.JIT, Tier.INTERPRETER),
          List.of(Tier.HOTSPOT, Tier.JIT),
          List.of(Tier.HOTSPOT_INTERPRETER, Tier.INTERPRETER));

  /** Returns the usual pairs of tiers, then the JIT (or the first tier) over each other tier. */
  public static List<SpeedUps> of(Run run) {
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

  private static SpeedUps between(Run run, String tier, String baseline) {
    Map<String, Ratio> ratios = new LinkedHashMap<>();
    for (String workload : run.workloads()) {
      Optional<Estimate> time = run.find(workload, tier).map(Measurement::time);
      run.find(workload, baseline)
          .map(Measurement::time)
          .flatMap(baselineTime -> time.map(baselineTime::over))
          .ifPresent(ratio -> ratios.put(workload, ratio));
    }
    return new SpeedUps(tier, baseline, ratios);
  }

  /** Returns a name such as "jit over interpreter". */
  public String title() {
    return tier + " over " + baseline;
  }

  /** Returns the geometric mean of the workloads outside the group that is reported apart. */
  public Optional<Ratio> mean() {
    List<Ratio> counted =
        byWorkload.entrySet().stream()
            .filter(entry -> !entry.getKey().startsWith(GROUP_APART))
            .map(Map.Entry::getValue)
            .toList();
    return counted.isEmpty() ? Optional.empty() : Optional.of(Ratio.geometricMean(counted));
  }
}
