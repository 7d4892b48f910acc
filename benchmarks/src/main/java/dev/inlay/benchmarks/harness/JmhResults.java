package dev.inlay.benchmarks.harness;

import dev.inlay.benchmarks.results.Run;
import dev.inlay.benchmarks.results.Status;
import dev.inlay.benchmarks.results.Tier;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.WorkloadParams;

/** Collects results in JMH's own format, with the parameters "workload" and "tier". */
public final class JmhResults {
  /** The file that other JMH tools open. */
  public static final String FILE = "results.json";

  private final List<RunResult> results = new ArrayList<>();

  /** Joins forks into one result that describes the measured JVM, not the harness's. */
  RunResult add(String workload, Tier tier, List<BenchmarkResult> forks) {
    BenchmarkParams harness = forks.get(0).getParams();
    WorkloadParams parameters = new WorkloadParams();
    parameters.put("workload", workload, 0);
    parameters.put("tier", tier.name(), 0);
    BenchmarkParams guest =
        new BenchmarkParams(
            harness.getBenchmark(),
            harness.generatedBenchmark(),
            harness.shouldSynchIterations(),
            harness.getThreads(),
            harness.getThreadGroups(),
            harness.getThreadGroupLabels(),
            forks.size(),
            harness.getWarmupForks(),
            harness.getWarmup(),
            harness.getMeasurement(),
            harness.getMode(),
            parameters,
            harness.getTimeUnit(),
            harness.getOpsPerInvocation(),
            tier.command().get(0),
            tier.command().subList(1, tier.command().size()),
            harness.getJdkVersion(),
            tier.name(),
            harness.getVmVersion(),
            harness.getJmhVersion(),
            harness.getTimeout());
    RunResult result = new RunResult(guest, forks);
    results.add(result);
    return result;
  }

  /** Returns, as JSON, the results that the run has not found faulty. */
  public String json(Run run) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(bytes, true, StandardCharsets.UTF_8);
    ResultFormatFactory.getInstance(ResultFormatType.JSON, out)
        .writeOut(results.stream().filter(result -> isSound(result.getParams(), run)).toList());
    return bytes.toString(StandardCharsets.UTF_8);
  }

  private static boolean isSound(BenchmarkParams parameters, Run run) {
    return run.find(parameters.getParam("workload"), parameters.getParam("tier"))
        .filter(measurement -> measurement.status() == Status.OK)
        .isPresent();
  }
}
