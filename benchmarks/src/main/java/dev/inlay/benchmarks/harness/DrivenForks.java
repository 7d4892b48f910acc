package dev.inlay.benchmarks.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.inlay.benchmarks.results.Status;
import dev.inlay.benchmarks.results.Tier;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times a workload or a program. JMH runs in this process, and the measured JVM is the fork. */
final class DrivenForks {
  private final ObjectMapper json = new ObjectMapper();
  private final List<BenchmarkResult> results = new ArrayList<>();
  private final Trial trial;
  private final Timing timing;

  private DrivenForks(Trial trial, Timing timing) {
    this.trial = trial;
    this.timing = timing;
  }

  /** Runs all forks, or stops at the first that goes wrong. */
  static Timed run(Job job, Tier tier, Timing timing, Map<String, String> variables)
      throws IOException {
    DrivenForks forks = new DrivenForks(Trial.of(job, tier, timing, variables), timing);
    List<ForkLog> logs = new ArrayList<>();
    Set<String> checksums = new LinkedHashSet<>();
    for (int i = 0; i < timing.forks(); i++) {
      Trial.Receipt receipt = forks.fork();
      if (receipt.log() == null) {
        throw new GuestException(receipt.status(), receipt.detail());
      }
      logs.add(receipt.log());
      checksums.add(receipt.checksum());
    }
    String checksum = String.join(", ", checksums);
    if (checksums.size() > 1) {
      throw new GuestException(Status.DIFFERS, "the forks gave checksums " + checksum);
    }
    // JMH has described the harness, and its way of passing the trial.
    ObjectNode result = forks.joined().put("forks", logs.size()).put("vmName", tier.name());
    result.putArray("jvmArgs");
    result.putObject("params").put("workload", job.name());
    return new Timed(result, logs, checksum);
  }

  private Trial.Receipt fork() throws IOException {
    try (Scratch scratch = new Scratch()) {
      Path receipt = scratch.file("receipt");
      try {
        results.addAll(new Runner(options(receipt)).runSingle().getBenchmarkResults());
      } catch (RunnerException e) {
        if (!Files.exists(receipt)) {
          throw new IOException("JMH stopped: " + e.getMessage(), e);
        }
      }
      return json.readValue(receipt.toFile(), Trial.Receipt.class);
    }
  }

  private ObjectNode joined() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(
            ResultFormatType.JSON, new PrintStream(bytes, true, StandardCharsets.UTF_8))
        .writeOut(List.of(new RunResult(results.get(0).getParams(), results)));
    return (ObjectNode) json.readTree(bytes.toByteArray()).get(0);
  }

  private Options options(Path receipt) throws IOException {
    Path plan = receipt.resolveSibling("trial");
    json.writeValue(plan.toFile(), trial);
    return new OptionsBuilder()
        .include(GuestBenchmark.class.getName())
        .param("trial", plan.toString())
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
