package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.Ratio;
import dev.inlay.benchmarks.results.Run;
import dev.inlay.benchmarks.results.SpeedUps;
import dev.inlay.benchmarks.results.Status;
import dev.inlay.benchmarks.results.Tier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run, as the page's template and script want it. */
final class Section {
  private final Run run;
  private final List<String> tiers;

  private Section(Run run) {
    this.run = run;
    this.tiers = run.tiers().stream().map(Tier::name).toList();
  }

  static Map<String, Object> of(String name, Run run) {
    Section section = new Section(run);
    Map<String, String> facts = new LinkedHashMap<>(run.environment());
    run.tiers().forEach(tier -> facts.put("Tier " + tier.name(), String.join(" ", tier.command())));
    List<Measurement> profiled =
        run.measurements().stream()
            .filter(each -> !each.diagnostics().methods().isEmpty())
            .toList();

    List<String> timed =
        run.measurements().stream()
            .filter(each -> !each.forks().isEmpty())
            .map(Measurement::workload)
            .distinct()
            .toList();

    Map<String, Object> model = new HashMap<>();
    model.put("name", name);
    model.put(
        "byline",
        Stream.of("Started", "JDK", "Processor")
            .filter(facts::containsKey)
            .map(facts::get)
            .collect(Collectors.joining(" · ")));
    model.put(
        "faults",
        run.measurements().stream()
            .filter(each -> each.status() != Status.OK || !each.detail().isEmpty())
            .map(Section::fault)
            .toList());
    List<SpeedUps> pairs =
        SpeedUps.of(run).stream().filter(pair -> !pair.byWorkload().isEmpty()).toList();
    model.put("hasPairs", !pairs.isEmpty());
    model.put("pairs", pairs.stream().map(section::pair).toList());
    model.put("hasSweep", run.hasSweep());
    model.put("sweeps", run.hasSweep() ? timed.stream().map(section::sweep).toList() : List.of());
    model.put("speedTables", Tables.present(Tables.times(run), Tables.speedUps(run)));
    model.put("curves", timed.stream().map(section::curves).toList());
    model.put("startTables", Tables.present(Tables.startup(run)));
    model.put("hasProfiles", !profiled.isEmpty());
    model.put(
        "profiles",
        profiled.stream()
            .map(each -> HotMethodsView.of(each, each.equals(profiled.get(0))))
            .toList());
    model.put("workTables", Tables.present(Tables.work(run)));
    model.put(
        "facts",
        facts.entrySet().stream()
            .map(fact -> Map.of("label", fact.getKey(), "text", fact.getValue()))
            .toList());
    return model;
  }

  private static Map<String, Object> fault(Measurement each) {
    return Map.of(
        "status", each.status() == Status.OK ? "INCOMPLETE" : each.status(),
        "workload", each.workload(),
        "tier", each.tier(),
        "headline", each.detail().lines().findFirst().orElse(""),
        "detail", each.detail());
  }

  private Map<String, Object> pair(SpeedUps pair) {
    List<Map<String, Object>> points = new ArrayList<>();
    pair.byWorkload().forEach((workload, ratio) -> points.add(point(workload, ratio, false)));
    int counted = pair.counted().size();
    Ratio headline = pair.mean().orElse(pair.byWorkload().values().iterator().next());
    if (counted > 1) {
      points.add(point(Tables.MEAN, headline, true));
    }
    int apart = pair.byWorkload().size() - counted;
    String basis =
        counted > 1
            ? "geometric mean of " + counted + (apart > 0 ? ", leaving out " + apart : "") + "; "
            : "";
    return Map.of(
        "title",
        pair.title(),
        "headline",
        Figures.digits(headline.value()) + "×",
        "note",
        basis
            + "interval "
            + Figures.interval(headline).replace("-inf", " and up").replace("-", " to ")
            + (headline.isSignificant() ? "" : ", within the noise"),
        "data",
        HtmlReport.json(Map.of("colour", colour(pair.tier()), "points", points)));
  }

  private static Map<String, Object> point(String name, Ratio ratio, boolean isMean) {
    return Map.of(
        "name", name,
        "value", ratio.value(),
        "low", ratio.low(),
        "high", ratio.high(),
        "isNoise", !ratio.isSignificant(),
        "isMean", isMean,
        "text", Figures.ratio(ratio));
  }

  private Map<String, Object> sweep(String workload) {
    List<Map<String, Object>> points = new ArrayList<>();
    for (Tier tier : run.tiers()) {
      run.find(workload, tier.name())
          .map(Measurement::time)
          .ifPresent(
              time ->
                  points.add(Map.of("kind", tier.kind(), "setting", tier.setting(), "time", time)));
    }
    return Map.of("workload", workload, "data", HtmlReport.json(points));
  }

  private Map<String, Object> curves(String workload) {
    List<Map<String, Object>> lines = new ArrayList<>();
    List<Map<String, Object>> notes = new ArrayList<>();
    for (Measurement each : run.measurements()) {
      if (!each.workload().equals(workload) || each.forks().isEmpty()) {
        continue;
      }
      Milestones milestones = new Milestones(run, each);
      lines.add(
          Map.of(
              "tier", each.tier(),
              "colour", colour(each.tier()),
              "forks", each.forks(),
              "steady", milestones.steady.stream().map(seconds -> seconds.orElse(0)).toList(),
              "payOff", milestones.payOffSeconds().orElse(0)));
      String steady = milestones.steadySeconds().isPresent() ? "steady from " : "steady state ";
      notes.add(
          Map.of(
              "tier", each.tier(),
              "colour", colour(each.tier()),
              "text",
                  each.wholeRun()
                      ? "launched anew for each operation"
                      : steady + milestones.text()));
    }
    return Map.of("workload", workload, "notes", notes, "data", HtmlReport.json(lines));
  }

  /** The style sheet has this many colours. */
  private int colour(String tier) {
    return Math.floorMod(tiers.indexOf(tier), 7);
  }
}
