package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.results.ResultsFolder;
import dev.inlay.benchmarks.results.Run;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes every report of one or more runs into a folder. */
public final class Reports {
  public static final String PAGE = "index.html";
  private static final String MARKDOWN = "summary.md";
  private static final String CSV = "summary.csv";

  /** The names of the files that {@link #write} replaces. */
  public static final List<String> FILES = List.of(PAGE, MARKDOWN, CSV);

  private Reports() {}

  /** Takes the runs by the names to show them under. */
  public static void write(Map<String, Run> runs, ResultsFolder folder) throws IOException {
    StringJoiner markdown = new StringJoiner("\n");
    runs.forEach(
        (name, run) -> {
          markdown.add("## " + Table.escapeMarkdown(name) + "\n");
          Tables.all(run).forEach(table -> markdown.add(table.markdown()));
        });
    folder.write(MARKDOWN, markdown.toString());
    folder.write(CSV, CsvReport.render(runs));
    folder.write(PAGE, HtmlReport.render(runs));
  }
}
