package dev.inlay.benchmarks.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.inlay.benchmarks.results.Estimate;
import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.Run;
import dev.inlay.benchmarks.results.Tier;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;

/** Collects results in JMH's own format, with the tier as one more parameter. */
public final class JmhResults {
  /** The file that other JMH tools open. */
  public static final String FILE = "results.json";

  private static final double CONFIDENCE = 0.999;
  private static final double[] PERCENTILES = {
    0, 50, 90, 95, 99, 99.9, 99.99, 99.999, 99.9999, 100
  };
  private static final ObjectMapper JSON = new ObjectMapper();

  private record Entry(String workload, String tier, ObjectNode result) {}

  private final List<Entry> entries = new ArrayList<>();

  void add(String workload, Tier tier, ObjectNode result) {
    ObjectNode parameters = result.withObjectProperty("params");
    parameters.put(parameters.has("tier") ? "inlay.tier" : "tier", tier.name());
    result.put("jvm", tier.command().get(0));
    for (int i = 1; i < tier.command().size(); i++) {
      result.withArrayProperty("jvmArgs").insert(i - 1, tier.command().get(i));
    }
    entries.add(new Entry(workload, tier.name(), result));
  }

  /** Returns, as JSON, the results that the run has not found faulty. */
  public String json(Run run) throws IOException {
    return JSON.writerWithDefaultPrettyPrinter()
        .writeValueAsString(
            entries.stream()
                .filter(
                    entry ->
                        run.find(entry.workload, entry.tier).map(Measurement::time).isPresent())
                .map(Entry::result)
                .toList());
  }

  /** Adds a secondary metric whose score is the mean of its values, by fork and iteration. */
  static void addMean(ObjectNode result, String name, String unit, double[][] values) {
    ListStatistics all = statistics(values);
    addMetric(
        result, name, unit, values, new Estimate(all.getMean(), all.getMeanErrorAt(CONFIDENCE)));
  }

  /** Adds one whose score is their sum, which in JMH has no error. */
  static void addSum(ObjectNode result, String name, String unit, double[][] values) {
    addMetric(result, name, unit, values, new Estimate(statistics(values).getSum(), Double.NaN));
  }

  private static void addMetric(
      ObjectNode result, String name, String unit, double[][] values, Estimate score) {
    ObjectNode metric = result.withObjectProperty("secondaryMetrics").putObject(name);
    metric.put("score", score.value()).put("scoreError", score.error());
    double error = Double.isNaN(score.error()) ? 0 : score.error();
    metric.putArray("scoreConfidence").add(score.value() - error).add(score.value() + error);
    ObjectNode percentiles = metric.putObject("scorePercentiles");
    ListStatistics all = statistics(values);
    for (double rank : PERCENTILES) {
      percentiles.put(Double.toString(rank), all.getPercentile(rank));
    }
    metric.put("scoreUnit", unit).set("rawData", JSON.valueToTree(values));
  }

  private static ListStatistics statistics(double[][] values) {
    return new ListStatistics(Stream.of(values).flatMapToDouble(DoubleStream::of).toArray());
  }
}
