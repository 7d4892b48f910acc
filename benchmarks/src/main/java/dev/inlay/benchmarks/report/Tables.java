package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.results.Change;
import dev.inlay.benchmarks.results.Fork;
import dev.inlay.benchmarks.results.GuestMemory;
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
import org.jspecify.annotations.Nullable;

/** The tables that every kind of report shares. */
public final class Tables {
  static final String MEAN = "geometric mean";

  private Tables() {}

  /**
   * Returns those for a terminal: times, speed-ups, the guest's work and faults, if there are any.
   */
  public static List<Table> summary(Run run) {
    return present(times(run), speedUps(run), work(run), faults(run));
  }

  static List<Table> all(Run run) {
    return present(
        times(run), speedUps(run), startup(run), steadyState(run), work(run), faults(run));
  }

  static List<Table> present(Table... tables) {
    return Stream.of(tables)
        .filter(table -> table.header().size() > 1 && !table.rows().isEmpty())
        .toList();
  }

  /** Returns the changes, marking those that are regressions past the percentage. */
  public static Table changes(List<Change> changes, double threshold) {
    List<List<String>> rows = new ArrayList<>();
    for (Change change : changes) {
      Ratio time = change.time();
      Double instructions = change.instructions();
      rows.add(
          List.of(
              change.newer().workload(),
              change.newer().tier(),
              Figures.time(change.older()),
              Figures.time(change.newer()),
              time == null ? Figures.MISSING : Figures.ratio(time),
              instructions == null ? Figures.MISSING : Figures.growth(instructions),
              change.isRegression(threshold) ? "REGRESSION" : direction(time, instructions)));
    }
    List<String> header =
        List.of("workload", "tier", "old", "new", "new/old", "instructions", "verdict");
    return new Table("Significant changes", 2, header, rows);
  }

  private static String direction(@Nullable Ratio time, @Nullable Double instructions) {
    if (time != null && time.isSignificant()) {
      return time.value() < 1 ? "faster" : "slower";
    }
    return instructions != null && instructions < 1 ? "less work" : "more work";
  }

  static Table times(Run run) {
    return byTier("Time an operation", run, run.workloads(), Figures::time);
  }

  static Table startup(Run run) {
    return byTier("Launch to first result", run, run.workloads(), Tables::meanStartup);
  }

  static Table steadyState(Run run) {
    List<String> warmed =
        run.measurements().stream()
            .filter(Milestones::applyTo)
            .map(Measurement::workload)
            .distinct()
            .toList();
    return byTier("Launch to steady state", run, warmed, each -> new Milestones(run, each).text());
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
    return new Table("Speed-up", 1, row("workload", columns.stream().map(SpeedUps::title)), rows);
  }

  static Table work(Run run) {
    List<List<String>> rows = new ArrayList<>();
    for (Measurement each : run.measurements()) {
      GuestMemory memory = each.diagnostics().memory();
      Double instructions = run.instructions(each);
      if (memory != null) {
        rows.add(
            List.of(
                each.workload(),
                each.tier(),
                instructions == null ? Figures.MISSING : Figures.count(Math.round(instructions)),
                Figures.count(Math.round(memory.bytesPerOperation())),
                Figures.tenths(memory.collectionsPerSecond()),
                Figures.percent(memory.pausedShare()),
                memory.longestPauseNanos() == 0
                    ? Figures.MISSING
                    : Figures.duration((double) memory.longestPauseNanos())));
      }
    }
    List<String> header =
        List.of(
            "workload",
            "tier",
            "instructions/op",
            "bytes/op",
            "collections/s",
            "paused",
            "longest pause");
    return new Table("Guest work and memory", 2, header, rows);
  }

  private static Table faults(Run run) {
    List<List<String>> rows = new ArrayList<>();
    for (Measurement fault : run.faults()) {
      String headline = fault.detail().lines().findFirst().orElse("");
      rows.add(List.of(fault.workload(), fault.tier(), fault.status().name(), headline));
    }
    return new Table("Faults", 4, List.of("workload", "tier", "status", "cause"), rows);
  }

  private static Table byTier(
      String title, Run run, List<String> workloads, Function<Measurement, String> cell) {
    List<String> tiers = run.tiers().stream().map(Tier::name).toList();
    List<List<String>> rows = new ArrayList<>();
    for (String workload : workloads) {
      rows.add(
          row(
              workload,
              tiers.stream()
                  .map(tier -> run.find(workload, tier).map(cell).orElse(Figures.MISSING))));
    }
    return new Table(title, 1, row("workload", tiers.stream()), rows);
  }

  private static String meanStartup(Measurement measurement) {
    OptionalDouble mean = measurement.forks().stream().mapToDouble(Fork::startupSeconds).average();
    return mean.isPresent() ? Figures.duration(mean.getAsDouble() * 1e9) : Figures.MISSING;
  }

  private static List<String> ratios(
      String name, List<SpeedUps> columns, Function<SpeedUps, Optional<Ratio>> ratio) {
    return row(
        name, columns.stream().map(ratio).map(r -> r.map(Figures::ratio).orElse(Figures.MISSING)));
  }

  private static List<String> row(String name, Stream<String> cells) {
    return Stream.concat(Stream.of(name), cells).toList();
  }
}
