package dev.inlay.benchmarks.harness;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.inlay.benchmarks.results.Estimate;
import java.util.List;

/**
 * What came of timing all the forks of a job in a tier.
 *
 * @param result an entry of JMH's result file, in nanoseconds an operation
 */
record Timed(ObjectNode result, List<ForkLog> forks, String checksum) {
  Estimate time() {
    return new Estimate(
        result.at("/primaryMetric/score").asDouble(),
        result.at("/primaryMetric/scoreError").asDouble());
  }
}
