package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.harness.Job;
import dev.inlay.benchmarks.harness.Timing;
import dev.inlay.benchmarks.results.BenchException;
import dev.inlay.benchmarks.results.Tier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine.Option;

/** The options that say how long to time it. The short names are JMH's. */
final class TimingOptions {
  private static final TimeValue WARMUP_STEP = TimeValue.milliseconds(250);

  private static final long SHORTEST_PROFILE_MILLIS = 500;

  /** Fewer leave JMH without a confidence interval, and a comparison without a verdict. */
  private static final int FEWEST_ITERATIONS = 3;

  @Option(names = "--quick", description = "Measure briefly; with no pattern, ten workloads.")
  private boolean quick;

  @Option(
      names = {"-f", "--forks"},
      paramLabel = "N",
      description = "Launches of each JVM. Default: 1.")
  private int forks = 1;

  @Option(
      names = {"-i", "--iterations"},
      paramLabel = "N",
      description = "Measured iterations in a fork. Default: 10.")
  private int iterations = 10;

  @Option(
      names = {"-r", "--time"},
      paramLabel = "TIME",
      description = "Length of each, such as 500ms or 2s. Default: 300ms, or 100ms with --quick.")
  private @Nullable TimeValue time;

  @Option(
      names = {"-wi", "--warmup-iterations"},
      paramLabel = "N",
      description = "Warm-up iterations in every tier. Default: enough for each tier's warm-up.")
  private @Nullable Integer warmupIterations;

  @Option(
      names = {"-w", "--warmup-time"},
      paramLabel = "TIME",
      description = "Length of each. Default: 250ms.")
  private TimeValue warmupTime = WARMUP_STEP;

  @Option(
      names = "--warmup",
      paramLabel = "TIER=TIME",
      description = "The whole warm-up of one tier. May be repeated.")
  private Map<String, TimeValue> warmups = new LinkedHashMap<>();

  @Option(
      names = {"-to", "--timeout"},
      paramLabel = "TIME",
      description = "How long one operation may take before it counts as hung. Default: 120s.")
  private TimeValue timeout = TimeValue.seconds(120);

  @Option(names = "--no-check", description = "Accept results that vary, such as printed times.")
  private boolean unchecked;

  @Option(
      names = "--times-only",
      description = "Skip the runs that profile and count instructions.")
  private boolean timesOnly;

  boolean isQuick() {
    return quick;
  }

  void validate(List<Tier> tiers) {
    require(forks >= 1, "--forks must be at least 1");
    require(iterations >= FEWEST_ITERATIONS, "--iterations must be at least " + FEWEST_ITERATIONS);
    require(warmupIterations == null || warmupIterations >= 0, "-wi must not be negative");
    require(time == null || millis(time) > 0, "--time must be at least 1ms");
    require(millis(warmupTime) > 0, "--warmup-time must be at least 1ms");
    require(millis(timeout) > 0, "--timeout must be at least 1ms");
    warmups.forEach(
        (name, length) -> {
          boolean known =
              tiers.stream().anyMatch(tier -> tier.name().equals(name) || tier.kind().equals(name));
          require(known, "--warmup names '" + name + "', which is not a tier of this run");
          require(millis(length) >= 0, "--warmup must not be negative");
        });
  }

  Timing timing(Job job, Tier tier, List<Tier> tiers) {
    TimeValue length = time != null ? time : TimeValue.milliseconds(quick ? 100 : 300);
    int warmupCount = warmupCount(job, tier);
    // Beside the JIT, the interpreter would only tell the same story more slowly.
    boolean examined =
        !timesOnly
            && !(tier.kind().equals(Tier.INTERPRETER)
                && tiers.stream().anyMatch(other -> other.kind().equals(Tier.JIT)));
    long total = warmupCount * millis(warmupTime) + iterations * millis(length);
    long profile = Math.max(SHORTEST_PROFILE_MILLIS, Math.min(total, quick ? 2000 : 5000));
    return new Timing(
        forks,
        warmupCount,
        warmupTime,
        iterations,
        length,
        timeout,
        !unchecked,
        examined ? profile : 0);
  }

  private int warmupCount(Job job, Tier tier) {
    TimeValue chosen = warmups.getOrDefault(tier.name(), warmups.get(tier.kind()));
    if (chosen == null && warmupIterations != null) {
      return warmupIterations;
    }
    double total = chosen != null ? millis(chosen) : 1000 * defaultWarmupSeconds(job, tier);
    return (int) Math.ceil(total / millis(warmupTime));
  }

  private double defaultWarmupSeconds(Job job, Tier tier) {
    if (job.isWholeRun()) {
      return 0;
    }
    return switch (tier.kind()) {
      case Tier.HOTSPOT_INTERPRETER -> 0.25;
      case Tier.INTERPRETER -> quick ? 0.75 : 2;
      case Tier.HOTSPOT -> quick ? 2 : 5;
      // The host must in turn compile the code that the JIT generates.
      case Tier.JIT -> quick ? 4 : 10;
      default -> quick ? 4 : 20;
    };
  }

  private static long millis(TimeValue value) {
    return value.convertTo(TimeUnit.MILLISECONDS);
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new BenchException(message);
    }
  }
}
