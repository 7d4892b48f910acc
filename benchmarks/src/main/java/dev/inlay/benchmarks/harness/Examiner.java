package dev.inlay.benchmarks.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.inlay.benchmarks.results.HotMethod;
import dev.inlay.benchmarks.results.Status;
import dev.inlay.benchmarks.results.Tier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs a job on Inlay in the ways that would disturb its timing: sampled, and counted. */
final class Examiner {
  private static final Pattern COUNT = Pattern.compile("Instructions: (\\d+)\\s*\\z");

  /** Operations before those that are counted, which load classes and link call sites. */
  private static final int UNCOUNTED = 2;

  private static final int COUNTED = 4;
  private static final int JMH_ITERATIONS = 10;

  private final Job job;
  private final Tier tier;
  private final Timing timing;

  Examiner(Job job, Tier tier, Timing timing) {
    this.job = job;
    this.tier = tier;
    this.timing = timing;
  }

  /** Samples the second half of a short run, or all of a program. */
  List<HotMethod> hotMethods() throws IOException, InterruptedException {
    long millis = timing.profileMillis();
    // Inlined, the job's own method would show as part of the harness.
    Tier sampled =
        job.method().isEmpty() ? tier : tier.with("-XX:CompileCommand=dontinline," + job.method());
    try (Scratch scratch = new Scratch()) {
      Path file = scratch.file("methods.json");
      Map<String, String> request =
          Map.of(Timeline.VARIABLE, "methods " + (job.isWholeRun() ? 0 : millis / 2) + " " + file);
      if (job.style() == Job.Style.JMH) {
        TimeValue step = TimeValue.milliseconds(millis / JMH_ITERATIONS);
        JmhForks.run(
            job,
            sampled,
            new Timing(1, 0, step, JMH_ITERATIONS, step, timing.timeout(), false, millis),
            request);
      } else {
        keepBusy(Trial.of(job, sampled, timing, request), job.isWholeRun() ? 0 : millis);
      }
      try {
        return List.of(new ObjectMapper().readValue(file.toFile(), HotMethod[].class));
      } catch (IOException e) {
        // A peer may be another version of Inlay.
        throw new GuestException(Status.FAILED, "it wrote no profile that this version can read");
      }
    }
  }

  private static void keepBusy(Trial trial, long millis) throws IOException, InterruptedException {
    Guest guest = trial.start();
    try {
      Pacer pacer = new Pacer(guest, System.nanoTime(), trial);
      for (long end = System.currentTimeMillis() + millis; System.currentTimeMillis() < end; ) {
        pacer.batch();
      }
    } finally {
      guest.stop();
    }
  }

  /** Returns the bytecodes of one operation; none for JMH, whose threads and clocks vary them. */
  @Nullable Double instructions() throws IOException, InterruptedException {
    return switch (job.style()) {
      case PROGRAM -> Double.valueOf((double) count(""));
      case RESIDENT ->
          Double.valueOf(
              (count(UNCOUNTED + COUNTED + "\n") - count(UNCOUNTED + "\n")) / (double) COUNTED);
      case JMH -> null;
    };
  }

  private long count(String input) throws IOException, InterruptedException {
    Matcher count =
        COUNT.matcher(
            LaunchedGuest.errorsOf(
                Trial.of(job, tier.with("--count-instructions"), timing, Map.of()), input));
    if (!count.find()) {
      throw new GuestException(Status.FAILED, "it printed no count");
    }
    return Long.parseLong(count.group(1));
  }
}
