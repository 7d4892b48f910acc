package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.harness.JmhResults;
import dev.inlay.benchmarks.harness.Job;
import dev.inlay.benchmarks.harness.Measurer;
import dev.inlay.benchmarks.report.Figures;
import dev.inlay.benchmarks.report.Reports;
import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.ResultsFolder;
import dev.inlay.benchmarks.results.Run;
import dev.inlay.benchmarks.results.Tier;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Measures jobs in tiers, showing progress and saving after each measurement. */
final class Session {
  private final List<Tier> tiers;
  private final TimingOptions timing;
  private final Map<String, String> environment;
  private final ResultsFolder folder;
  private final PrintWriter progress;
  private final JmhResults jmhResults = new JmhResults();
  private final List<Measurement> measurements = new ArrayList<>();
  private boolean closed;

  Session(
      List<Tier> tiers,
      TimingOptions timing,
      Map<String, String> environment,
      ResultsFolder folder,
      PrintWriter progress) {
    this.tiers = tiers;
    this.timing = timing;
    this.environment = environment;
    this.folder = folder;
    this.progress = progress;
  }

  Run run(List<Job> jobs) throws IOException, InterruptedException {
    // Saving first shows an unwritable folder before any time is spent.
    save();
    Thread onSignal = new Thread(this::interrupt);
    Runtime.getRuntime().addShutdownHook(onSignal);
    Measurer measurer = new Measurer(jmhResults);
    for (Tier tier : tiers) {
      if (tier.kind().equals(Tier.INTERPRETER) || tier.kind().equals(Tier.JIT)) {
        Measurer.prime(tier, timing.timing(jobs.get(0), tier, tiers));
      }
    }
    int total = jobs.size() * tiers.size();
    for (Job job : jobs) {
      for (Tier tier : tiers) {
        progress.printf(
            "[%d/%d] %s, %s: ", measurements.size() + 1, total, job.name(), tier.name());
        progress.flush();
        add(measurer.measure(job, tier, timing.timing(job, tier, tiers)));
      }
    }
    close();
    return results();
  }

  private synchronized void add(Measurement measurement) throws IOException, InterruptedException {
    while (closed) {
      // The process is ending, and a guest that died of the same signal is no result.
      wait();
    }
    measurements.add(measurement);
    progress.println(Figures.time(measurement));
    measurement.detail().lines().forEach(line -> progress.println("    " + line));
    save();
  }

  private Run results() {
    return Run.checked(environment, tiers, measurements);
  }

  private void save() throws IOException {
    Run run = results();
    folder.save(run);
    folder.write(JmhResults.FILE, jmhResults.json(run));
  }

  /** Draws the reports, once, and tells whether this call did. */
  private synchronized boolean close() throws IOException {
    if (closed) {
      return false;
    }
    closed = true;
    Reports.write(Map.of(folder.name(), results()), folder);
    return true;
  }

  private void interrupt() {
    try {
      if (close()) {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        progress.println("\nStopped. The results so far are in " + folder.path());
      }
    } catch (IOException e) {
      progress.println("\nError: " + e);
    }
  }
}
