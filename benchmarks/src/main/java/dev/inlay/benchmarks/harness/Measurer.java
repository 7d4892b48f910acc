package dev.inlay.benchmarks.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.inlay.benchmarks.results.Estimate;
import dev.inlay.benchmarks.results.Fork;
import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.Status;
import dev.inlay.benchmarks.results.Tier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Measures one job in one tier. JMH runs in this process: the measured JVM is the fork. */
public final class Measurer {
  private final ObjectMapper json = new ObjectMapper();
  private final JmhResults jmhResults;

  /** Takes the collector of JMH's own results. */
  public Measurer(JmhResults jmhResults) {
    this.jmhResults = jmhResults;
  }

  /** Runs all forks, or stops at the first that goes wrong. */
  public Measurement measure(Job job, Tier tier, Timing timing) throws IOException {
    List<String> command = new ArrayList<>(tier.command());
    command.addAll(job.arguments());
    long timeout = timing.timeout().convertTo(TimeUnit.MILLISECONDS);
    Trial trial = new Trial(command, job.launchesEachTime(), timeout, timing.checksResults());
    List<BenchmarkResult> results = new ArrayList<>();
    List<Fork> forks = new ArrayList<>();
    Set<String> checksums = new LinkedHashSet<>();
    for (int i = 0; i < timing.forks(); i++) {
      Trial.Receipt receipt = fork(trial, timing, results);
      if (receipt.fork() == null) {
        return Measurement.faulty(job.name(), tier.name(), receipt.status(), receipt.detail());
      }
      forks.add(receipt.fork());
      checksums.add(receipt.checksum());
    }
    String checksum = String.join(", ", checksums);
    if (checksums.size() > 1) {
      String detail = "the forks gave checksums " + checksum;
      return Measurement.faulty(job.name(), tier.name(), Status.DIFFERS, detail);
    }
    Result<?> time = jmhResults.add(job.name(), tier, results).getPrimaryResult();
    Estimate estimate = new Estimate(time.getScore(), time.getScoreError());
    return new Measurement(job.name(), tier.name(), Status.OK, "", estimate, checksum, forks);
  }

  private Trial.Receipt fork(Trial trial, Timing timing, List<BenchmarkResult> results)
      throws IOException {
    Path receipt = Files.createTempFile("inlay-bench", ".json");
    try {
      try {
        Runner runner = new Runner(options(trial, timing, receipt));
        results.addAll(runner.runSingle().getBenchmarkResults());
      } catch (RunnerException e) {
        if (Files.size(receipt) == 0) {
          throw new IOException("JMH stopped: " + e.getMessage(), e);
        }
      }
      return json.readValue(receipt.toFile(), Trial.Receipt.class);
    } finally {
      Files.delete(receipt);
    }
  }

  private Options options(Trial trial, Timing timing, Path receipt) throws IOException {
    return new OptionsBuilder()
        .include(GuestBenchmark.class.getName())
        .param("trial", json.writeValueAsString(trial))
        .param("receipt", receipt.toString())
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .forks(0)
        .syncIterations(false)
        .warmupIterations(timing.warmupIterations())
        .warmupTime(timing.warmupTime())
        .measurementIterations(timing.iterations())
        .measurementTime(timing.time())
        // The guests keep their own time-out, and can say which of them hung.
        .timeout(TimeValue.days(1))
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT)
        .build();
  }
}
