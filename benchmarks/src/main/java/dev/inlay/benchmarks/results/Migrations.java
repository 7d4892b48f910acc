package dev.inlay.benchmarks.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Brings a saved run up to the current format, one version at a time. */
final class Migrations {
  private Migrations() {}

  static void apply(ObjectNode run, int version) {
    if (version < 2) {
      toVersion2(run);
    }
    run.put("formatVersion", Run.FORMAT_VERSION);
  }

  /** Version 1 had no sweeps and no diagnostics, and told whole runs only by their names. */
  private static void toVersion2(ObjectNode run) {
    for (ObjectNode tier : objects(run, "tiers")) {
      tier.put("kind", tier.path("name").asText()).put("setting", "");
    }
    boolean ownProgram = run.at("/environment/Command").asText().contains("--main");
    for (ObjectNode measurement : objects(run, "measurements")) {
      String name = measurement.path("workload").asText();
      measurement.put(
          "wholeRun",
          !name.contains("#") && (ownProgram || name.matches("(startup|short|long)\\..*")));
      measurement.putObject("diagnostics").putArray("methods");
      objects(measurement, "forks").forEach(fork -> fork.putArray("events"));
    }
  }

  private static List<ObjectNode> objects(JsonNode parent, String name) {
    return parent
        .path(name)
        .valueStream()
        .filter(JsonNode::isObject)
        .map(ObjectNode.class::cast)
        .toList();
  }
}
