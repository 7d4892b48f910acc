package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.report.Reports;
import dev.inlay.benchmarks.report.Tables;
import dev.inlay.benchmarks.results.ResultsFolder;
import dev.inlay.benchmarks.results.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Redraws one saved run in place, or puts several into one report. */
@Command(name = "report", description = "Redraws a saved run, or merges several into one report.")
final class ReportCommand implements Callable<Integer> {
  @Parameters(arity = "1..*", paramLabel = "DIR", description = "Folders of saved runs.")
  private List<Path> sources = new ArrayList<>();

  @Mixin private final OutputOptions outputOptions = new OutputOptions();
  @Spec private @Nullable CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    Map<String, Run> runs = new LinkedHashMap<>();
    for (Path source : sources) {
      ResultsFolder saved = new ResultsFolder(source);
      runs.put(sources.size() == 1 ? saved.name() : source.toString(), saved.load());
    }
    boolean inPlace = sources.size() == 1 && !outputOptions.isChosen();
    ResultsFolder folder =
        inPlace ? new ResultsFolder(sources.get(0)) : outputOptions.claimFolder();
    Reports.write(runs, folder);
    PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
    runs.forEach(
        (name, run) -> {
          out.println(name + "\n");
          Tables.summary(run).forEach(table -> out.println(table.text()));
        });
    out.println("Report: " + folder.path().resolve(Reports.PAGE));
    return 0;
  }
}
