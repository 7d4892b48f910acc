package dev.inlay.benchmarks.jmh;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Runs one of a user's benchmarks with the user's own version of JMH. As its result file leaves out
 * the warm-up and the time of day, this tells of each fork and iteration on standard output, and
 * passes what JMH and the forks print to standard error.
 */
public final class JmhDriver implements OutputFormat {
  /** Followed by the time of day, in milliseconds. */
  public static final String FORK = "fork";

  /** Followed by when it began and ended, its operations, and its nanoseconds an operation. */
  public static final String ITERATION = "iteration";

  /** Starts the last line of standard error, which names what the benchmark threw. */
  public static final String FAILURE = "inlay-bench-failure:";

  private long began;

  private JmhDriver() {}

  /** Takes JMH's options, then "--", then each parameter's name and value. */
  public static void main(String[] args) throws CommandLineOptionException {
    // JMH's machine-wide lock would turn any other JMH run into a failure of this one.
    System.setProperty("jmh.ignoreLock", "true");
    int end = List.of(args).indexOf("--");
    ChainedOptionsBuilder options =
        new OptionsBuilder().parent(new CommandLineOptions(Arrays.copyOf(args, end)));
    // JMH's own -p would split a value at its commas.
    for (int i = end + 1; i < args.length; i += 2) {
      options.param(args[i], args[i + 1]);
    }
    try {
      new Runner(options.build(), new JmhDriver()).run();
    } catch (RunnerException e) {
      System.err.println(FAILURE + rootCause(e));
      System.exit(1);
    }
  }

  /** JMH keeps what a benchmark threw as suppressed by an exception of its own. */
  private static Throwable rootCause(Throwable thrown) {
    Throwable cause =
        thrown instanceof BenchmarkException && thrown.getSuppressed().length > 0
            ? thrown.getSuppressed()[0]
            : thrown.getCause();
    return cause == null ? thrown : rootCause(cause);
  }

  @Override
  public void println(String line) {
    if (line.startsWith("# Fork: ")) {
      System.out.println(FORK + " " + System.currentTimeMillis());
    } else if (!line.isBlank() && !line.startsWith("#")) {
      System.err.println(line);
    }
  }

  @Override
  public void iteration(BenchmarkParams benchmark, IterationParams kind, int number) {
    began = System.currentTimeMillis();
  }

  @Override
  public void iterationResult(
      BenchmarkParams benchmark, IterationParams kind, int number, IterationResult result) {
    // A single shot is timed as one operation, whatever its batch.
    long operations =
        result.getMetadata().getAllOps()
            / (benchmark.getMode() == Mode.SingleShotTime ? kind.getBatchSize() : 1);
    System.out.printf(
        Locale.ROOT,
        "%s %d %d %d %s%n",
        ITERATION,
        began,
        System.currentTimeMillis(),
        operations,
        result.getPrimaryResult().getScore());
  }

  @Override
  public void write(int b) {
    System.err.write(b);
  }

  @Override
  public void write(byte[] bytes) {
    System.err.write(bytes, 0, bytes.length);
  }

  @Override
  public void flush() {
    System.err.flush();
  }

  @Override
  public void print(String text) {}

  @Override
  public void verbosePrintln(String line) {}

  @Override
  public void startRun() {}

  @Override
  public void startBenchmark(BenchmarkParams benchmark) {}

  @Override
  public void endBenchmark(BenchmarkResult result) {}

  @Override
  public void endRun(Collection<RunResult> results) {}

  @Override
  public void close() {}
}
