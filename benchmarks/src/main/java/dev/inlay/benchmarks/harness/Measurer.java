package dev.inlay.benchmarks.harness;

import dev.inlay.benchmarks.guest.Hello;
import dev.inlay.benchmarks.results.Diagnostics;
import dev.inlay.benchmarks.results.Fork;
import dev.inlay.benchmarks.results.GuestMemory;
import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.Status;
import dev.inlay.benchmarks.results.Tier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Measures one job in one tier, and adds what Inlay can tell about it. */
public final class Measurer {
  private final JmhResults jmhResults;

  /** Takes the collector of JMH's own results. */
  public Measurer(JmhResults jmhResults) {
    this.jmhResults = jmhResults;
  }

  /**
   * Launches Inlay once, so that no measurement pays for making its class archive and boot image.
   */
  public static void prime(Tier tier, Timing timing) throws IOException, InterruptedException {
    Job hello =
        Job.program(Hello.class.getName(), List.of(), System.getProperty("java.class.path"));
    try {
      Trial.of(hello, tier, timing, Map.of()).start().run(1);
    } catch (GuestException ignored) {
      // The tier's measurements will show the same fault.
    }
  }

  /** Returns the measurement, which has a status that says so if the job went wrong. */
  public Measurement measure(Job job, Tier tier, Timing timing)
      throws IOException, InterruptedException {
    Timed timed;
    Timeline timeline;
    try (Scratch scratch = new Scratch()) {
      Path file = scratch.file("timeline");
      timed =
          job.style() == Job.Style.JMH
              ? JmhForks.run(job, tier, timing, Timeline.request(file))
              : DrivenForks.run(job, tier, timing, Timeline.request(file));
      timeline = new Timeline(file);
    } catch (GuestException e) {
      return Measurement.faulty(
          job.name(), tier.name(), e.status(), String.valueOf(e.getMessage()));
    }
    GuestMemory memory = null;
    MemoryMetrics metrics = new MemoryMetrics(timeline, timed.forks(), timing.iterations());
    if (!timeline.isEmpty() && metrics.spanSeveralTicks()) {
      metrics.addTo(timed.result());
      memory = metrics.summary();
    }
    Diagnostics diagnostics = new Diagnostics(memory, null, List.of());
    String detail = "";
    if (!timeline.isEmpty() && timing.profileMillis() > 0) {
      try {
        Examiner examiner = new Examiner(job, tier, timing);
        diagnostics = new Diagnostics(memory, examiner.instructions(), examiner.hotMethods());
      } catch (GuestException e) {
        detail = "timed, but the profiled or the counted run went wrong: " + e.getMessage();
      }
    }
    if (diagnostics.instructions() != null) {
      JmhResults.addMean(
          timed.result(),
          "guest.instructions",
          "#/op",
          new double[][] {{diagnostics.instructions()}});
    }
    jmhResults.add(job.name(), tier, timed.result());
    List<Fork> forks = timed.forks().stream().map(timeline::annotate).toList();
    return new Measurement(
        job.name(),
        tier.name(),
        Status.OK,
        detail,
        timed.time(),
        timed.checksum(),
        forks,
        job.isWholeRun(),
        diagnostics);
  }
}
