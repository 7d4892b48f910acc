package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.harness.Job;
import dev.inlay.benchmarks.report.Reports;
import dev.inlay.benchmarks.report.Tables;
import dev.inlay.benchmarks.results.BenchException;
import dev.inlay.benchmarks.results.ResultsFolder;
import dev.inlay.benchmarks.results.Run;
import dev.inlay.benchmarks.results.Tier;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The main job: measures workloads, prints the tables and writes the reports. */
@Command(
    name = "inlay-bench",
    description = "Times workloads on Inlay's interpreter, Inlay's JIT and the host JVM.",
    subcommands = {ReportCommand.class, CompareCommand.class},
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100)
public final class BenchCommand implements Callable<Integer> {
  /** A workload failed, hung, differed or regressed. */
  static final int FAULT = 1;

  /** The command could not be carried out. */
  static final int ERROR = 2;

  @Mixin private final JobOptions jobOptions = new JobOptions();
  @Mixin private final TierOptions tierOptions = new TierOptions();
  @Mixin private final TimingOptions timingOptions = new TimingOptions();
  @Mixin private final OutputOptions outputOptions = new OutputOptions();

  @Option(names = "--list", description = "Print the selected workloads' names and stop.")
  private boolean list;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  private boolean help;

  @Spec private @Nullable CommandSpec spec;

  /** Runs the command and exits with its status. */
  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    // JMH's machine-wide lock would turn any other JMH run into a failure of this one.
    System.setProperty("jmh.ignoreLock", "true");
    return new CommandLine(new BenchCommand())
        .registerConverter(TimeValue.class, BenchCommand::parseTime)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setPosixClusteredShortOptionsAllowed(false)
        .setParameterExceptionHandler(
            (e, args) -> fail(e.getCommandLine(), e.getMessage() + "; see --help"))
        .setExecutionExceptionHandler(BenchCommand::handle);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    CommandLine command = Objects.requireNonNull(spec).commandLine();
    PrintWriter out = command.getOut();
    List<Job> jobs = jobOptions.jobs(timingOptions.isQuick());
    if (list) {
      jobs.forEach(job -> out.println(job.name()));
      return 0;
    }
    List<Tier> tiers = tierOptions.tiers();
    timingOptions.validate(tiers);
    ResultsFolder folder = outputOptions.claimFolder();
    Map<String, String> environment = Environment.describe(command.getParseResult().originalArgs());
    Run run = new Session(tiers, timingOptions, environment, folder, command.getErr()).run(jobs);
    Tables.summary(run).forEach(table -> out.print("\n" + table.text()));
    out.println("\nReport: " + folder.path().resolve(Reports.PAGE));
    return run.faults().isEmpty() ? 0 : FAULT;
  }

  private static TimeValue parseTime(String text) {
    try {
      return TimeValue.fromString(text);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException("'" + text + "' is not a time such as 500ms or 2s");
    }
  }

  private static int handle(Exception e, CommandLine command, ParseResult parsed) throws Exception {
    if (e instanceof BenchException) {
      return fail(command, String.valueOf(e.getMessage()));
    }
    if (e instanceof IOException) {
      return fail(command, e.getMessage() + " (" + e.getClass().getSimpleName() + ")");
    }
    throw e;
  }

  private static int fail(CommandLine command, String message) {
    command.getErr().println("Error: " + message);
    return ERROR;
  }
}
