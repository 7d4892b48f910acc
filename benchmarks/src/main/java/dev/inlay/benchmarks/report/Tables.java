package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.results.Change;
import dev.inlay.benchmarks.results.Fork;
import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.Ratio;
import dev.inlay.benchmarks.results.Run;
import dev.inlay.benchmarks.results.SpeedUps;
import dev.inlay.benchmarks.results.Tier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tables that every kind of report shares. */
public final class Tables {
  static final String MEAN = "geometric mean";
  private static final String MISSING = "-";

  private Tables() {}

  /** Returns the times, then the speed-ups and the faults if there are any. */
  public static List<Table> summary(Run run) {
    return Stream.of(times(run), speedUps(run), faults(run))
        .filter(table -> table.header().size() > 1 && !table.rows().isEmpty())
        .toList();
  }

  /** Returns the changes, marking those that are regressions past the percentage. */
  public static Table changes(List<Change> changes, double threshold) {
    List<List<String>> rows = new ArrayList<>();
    for (Change change : changes) {
      Ratio time = change.time();
      String direction = time != null && time.value() < 1 ? "faster" : "slower";
      rows.add(
          List.of(
              change.newer().workload(),
              change.newer().tier(),
              Figures.time(change.older()),
              Figures.time(change.newer()),
              time == null ? MISSING : Figures.ratio(time),
              change.isRegression(threshold) ? "REGRESSION" : direction));
    }
    List<String> header = List.of("workload", "tier", "old", "new", "new/old", "verdict");
    return new Table("Significant changes", header, rows);
  }

  static Table times(Run run) {
    return byTier("Time an operation", run, Figures::time);
  }

  static Table startup(Run run) {
    return byTier("Launch to first result", run, Tables::meanStartup);
  }

  static Table speedUps(Run run) {
    List<SpeedUps> columns = SpeedUps.of(run);
    List<List<String>> rows = new ArrayList<>();
    for (String workload : run.workloads()) {
      rows.add(
          ratios(
              workload, columns, column -> Optional.ofNullable(column.byWorkload().get(workload))));
    }
    if (rows.size() > 1) {
      rows.add(ratios(MEAN, columns, SpeedUps::mean));
    }
    return new Table("Speed-up", row("workload", columns.stream().map(SpeedUps::title)), rows);
  }

  private static Table faults(Run run) {
    List<List<String>> rows = new ArrayList<>();
    for (Measurement fault : run.faults()) {
      String headline = fault.detail().lines().findFirst().orElse("");
      rows.add(List.of(fault.workload(), fault.tier(), fault.status().name(), headline));
    }
    return new Table("Faults", List.of("workload", "tier", "status", "cause"), rows);
  }

  private static Table byTier(String title, Run run, Function<Measurement, String> cell) {
    List<String> tiers = run.tiers().stream().map(Tier::name).toList();
    List<List<String>> rows = new ArrayList<>();
    for (String workload : run.workloads()) {
      rows.add(
          row(
              workload,
              tiers.stream().map(tier -> run.find(workload, tier).map(cell).orElse(MISSING))));
    }
    return new Table(title, row("workload", tiers.stream()), rows);
  }

  private static String meanStartup(Measurement measurement) {
    OptionalDouble mean = measurement.forks().stream().mapToDouble(Fork::startupSeconds).average();
    return mean.isPresent() ? Figures.duration(mean.getAsDouble() * 1e9) : MISSING;
  }

  private static List<String> ratios(
      String name, List<SpeedUps> columns, Function<SpeedUps, Optional<Ratio>> ratio) {
    return row(name, columns.stream().map(ratio).map(r -> r.map(Figures::ratio).orElse(MISSING)));
  }

  private static List<String> row(String name, Stream<String> cells) {
    return Stream.concat(Stream.of(name), cells).toList();
  }
}
