package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.harness.JmhResults;
import dev.inlay.benchmarks.report.Reports;
import dev.inlay.benchmarks.results.ResultsFolder;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where results go. */
final class OutputOptions {
  private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder to write. Default: a new one in inlay-results.")
  private @Nullable Path out;

  @Option(names = "--overwrite", description = "Replace the results that DIR already holds.")
  private boolean overwrite;

  boolean isChosen() {
    return out != null;
  }

  /** Returns a folder in which writing loses nothing that the user has not given up. */
  ResultsFolder claimFolder() {
    String stamp = STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    ResultsFolder folder = new ResultsFolder(out != null ? out : Path.of("inlay-results", stamp));
    if (!overwrite) {
      folder.requireAbsent(List.of(JmhResults.FILE));
      folder.requireAbsent(Reports.FILES);
    }
    return folder;
  }
}
