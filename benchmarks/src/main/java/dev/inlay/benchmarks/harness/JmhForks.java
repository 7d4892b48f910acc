package dev.inlay.benchmarks.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.inlay.benchmarks.jmh.JmhDriver;
import dev.inlay.benchmarks.results.Fork;
import dev.inlay.benchmarks.results.Tier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.options.TimeValue;

/** Times a JMH benchmark: a {@link JmhDriver} on the host JVM forks the tier's JVM, as JMH does. */
final class JmhForks {
  private static final String EVENTS = "events";
  private static final String ERRORS = "errors";
  private static final String RESULT = "result.json";

  private JmhForks() {}

  static Timed run(Job job, Tier tier, Timing timing, Map<String, String> variables)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      ProcessBuilder driver = new ProcessBuilder(command(job, tier, timing, scratch));
      driver.environment().putAll(variables);
      Process process =
          driver
              .redirectOutput(scratch.file(EVENTS).toFile())
              .redirectError(scratch.file(ERRORS).toFile())
              .start();
      await(process, timing, scratch.file(EVENTS));
      if (process.exitValue() != 0) {
        List<String> lines = scratch.text(ERRORS).lines().toList();
        String last = lines.isEmpty() ? "" : lines.get(lines.size() - 1);
        throw last.startsWith(JmhDriver.FAILURE)
            ? GuestException.failed(
                last.substring(JmhDriver.FAILURE.length()),
                lines.subList(0, lines.size() - 1).stream()
                    .filter(line -> line.startsWith("\tat ")))
            : GuestException.failed("exit code " + process.exitValue(), lines.stream());
      }
      ObjectNode result =
          (ObjectNode) new ObjectMapper().readTree(scratch.file(RESULT).toFile()).get(0);
      return new Timed(result, logs(scratch.text(EVENTS)), "");
    }
  }

  private static List<String> command(Job job, Tier tier, Timing timing, Scratch scratch)
      throws IOException {
    List<String> command = new ArrayList<>();
    // The driver gets no options of its own, since JMH would pass them on.
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            job.classPath(),
            JmhDriver.class.getName()));
    command.addAll(List.of("-jvm", script(tier, scratch.file("java")).toString()));
    command.addAll(List.of("-f", Integer.toString(timing.forks()), "-wf", "0"));
    command.addAll(
        List.of(
            "-wi",
            Integer.toString(timing.warmupIterations()),
            "-w",
            millis(timing.warmupTime()) + "ms"));
    command.addAll(
        List.of("-i", Integer.toString(timing.iterations()), "-r", millis(timing.time()) + "ms"));
    command.addAll(List.of("-tu", "ns", "-to", "1day", "-foe", "true"));
    command.addAll(List.of("-rf", "json", "-rff", scratch.file(RESULT).toString()));
    command.addAll(job.arguments());
    return command;
  }

  /** JMH takes a JVM as one file to execute. */
  private static Path script(Tier tier, Path file) throws IOException {
    String words =
        tier.command().stream()
            .map(word -> "'" + word.replace("'", "'\\''") + "'")
            .collect(Collectors.joining(" "));
    Files.writeString(file, "#!/bin/sh\nexec " + words + " \"$@\"\n");
    return Files.setPosixFilePermissions(
        file, java.nio.file.attribute.PosixFilePermissions.fromString("rwx------"));
  }

  /** Waits for as long as iterations keep ending. */
  private static void await(Process process, Timing timing, Path events)
      throws IOException, InterruptedException {
    long patience =
        timing.timeoutMillis() + Math.max(millis(timing.time()), millis(timing.warmupTime()));
    while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
      if (System.currentTimeMillis() - Files.getLastModifiedTime(events).toMillis() > patience) {
        Guest.kill(process);
        throw GuestException.hung(timing.timeoutMillis());
      }
    }
  }

  private static List<ForkLog> logs(String events) {
    List<ForkLog> logs = new ArrayList<>();
    long launched = 0;
    for (String line : events.lines().toList()) {
      String[] words = line.split(" ", -1);
      if (words[0].equals(JmhDriver.FORK)) {
        launched = Long.parseLong(words[1]);
      } else if (words[0].equals(JmhDriver.ITERATION)) {
        ForkLog.Iteration iteration =
            new ForkLog.Iteration(
                Long.parseLong(words[1]), Long.parseLong(words[2]), Long.parseLong(words[3]));
        if (logs.isEmpty() || logs.get(logs.size() - 1).launchedMillis() != launched) {
          logs.add(
              new ForkLog(
                  launched,
                  (iteration.startMillis() - launched) / 1e3,
                  new ArrayList<>(),
                  new ArrayList<>()));
        }
        ForkLog log = logs.get(logs.size() - 1);
        log.iterations().add(iteration);
        log.curve()
            .add(
                new Fork.Sample(
                    (iteration.endMillis() - launched) / 1e3, Double.parseDouble(words[4])));
      }
    }
    return logs;
  }

  private static long millis(TimeValue time) {
    return time.convertTo(TimeUnit.MILLISECONDS);
  }
}
