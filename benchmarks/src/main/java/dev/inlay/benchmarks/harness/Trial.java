package dev.inlay.benchmarks.harness;

import dev.inlay.benchmarks.results.Status;
import dev.inlay.benchmarks.results.Tier;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one launch needs. It reaches {@link GuestBenchmark} as JSON.
 *
 * @param variables added to the environment
 */
record Trial(
    List<String> command,
    Map<String, String> variables,
    boolean launchesEachTime,
    long timeoutMillis,
    boolean checksResults) {
  /** What comes back, through a file, since JMH's results carry only numbers. */
  record Receipt(Status status, String detail, String checksum, @Nullable ForkLog log) {}

  static Trial of(Job job, Tier tier, Timing timing, Map<String, String> variables) {
    List<String> command = new ArrayList<>(tier.commandWith(List.of("-cp", job.classPath())));
    command.addAll(job.arguments());
    return new Trial(
        command, variables, job.isWholeRun(), timing.timeoutMillis(), timing.checksResults());
  }

  Guest start() throws IOException {
    return launchesEachTime ? new LaunchedGuest(this) : new ResidentGuest(this);
  }

  ProcessBuilder process() {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().putAll(variables);
    return builder;
  }

  Trial withoutVariables() {
    return new Trial(command, Map.of(), launchesEachTime, timeoutMillis, checksResults);
  }
}
