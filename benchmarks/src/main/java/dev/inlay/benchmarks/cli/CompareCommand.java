package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.report.Tables;
import dev.inlay.benchmarks.results.BenchException;
import dev.inlay.benchmarks.results.Change;
import dev.inlay.benchmarks.results.ResultsFolder;
import dev.inlay.benchmarks.results.Run;
import dev.inlay.benchmarks.results.Status;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Shows what changed between two saved runs, and fails on a regression. */
@Command(name = "compare", description = "Shows significant changes; exits with 1 on a regression.")
final class CompareCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "OLD", description = "The folder of the earlier run.")
  private Path older = Path.of("");

  @Parameters(index = "1", paramLabel = "NEW", description = "The folder of the later run.")
  private Path newer = Path.of("");

  @Option(
      names = "--threshold",
      paramLabel = "PERCENT",
      description = "The slowdown that counts as a regression. Default: 10.")
  private double threshold = 10;

  @Option(
      names = "--by",
      paramLabel = "SIGNAL",
      description = "What to compare: time, instructions or both. Default: both.")
  private Change.Signal signal = Change.Signal.BOTH;

  @Spec private @Nullable CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    if (Double.isNaN(threshold) || threshold < 0) {
      throw new BenchException("--threshold must be 0 or more");
    }
    Run before = new ResultsFolder(older).load();
    Run after = new ResultsFolder(newer).load();
    List<Change> changes = Change.between(before, after, signal);
    if (changes.isEmpty()) {
      throw new BenchException(
          older
              + " and "
              + newer
              + " have no "
              + (signal == Change.Signal.INSTRUCTIONS ? "instruction count" : "measurement")
              + " in common");
    }
    PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
    List<Change> significant = changes.stream().filter(Change::isSignificant).toList();
    if (!significant.isEmpty()) {
      out.println(Tables.changes(significant, threshold).text());
    }
    long regressions = changes.stream().filter(change -> change.isRegression(threshold)).count();
    out.printf(
        "Compared: %d. Within the noise: %d. Regressions: %d. Missing from the new run: %d.%n",
        changes.size(),
        changes.size() - significant.size(),
        regressions,
        before.measurements().stream()
            .filter(
                each ->
                    each.status() == Status.OK
                        && after.find(each.workload(), each.tier()).isEmpty())
            .count());
    return regressions == 0 ? 0 : BenchCommand.FAULT;
  }
}
