package dev.inlay.benchmarks.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.inlay.benchmarks.results.Diagnostics;
import dev.inlay.benchmarks.results.HotMethod;
import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.ResultsFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the harness learns from Inlay itself. It asserts counts, never times. */
class InlayTiersIT {
  @TempDir Path folder;

  @BeforeAll
  static void locateInlay() {
    System.setProperty("inlay.home", "..");
  }

  private Invocation measure(String name, String... more) {
    Stream<Object> brief =
        Stream.of("--out", folder.resolve(name), "--tiers=jit", "-wi", 2, "-i", 3, "-r", "100ms");
    Invocation run = Invocation.of(Stream.concat(brief, Stream.of(more)).toArray());
    assertEquals(0, run.status(), run::toString);
    return run;
  }

  private Measurement saved(String name, int index) throws IOException {
    return new ResultsFolder(folder.resolve(name)).load().measurements().get(index);
  }

  @Test
  void aMethodIsRecordedProfiledAndCounted() throws IOException {
    String method = Samples.class.getName() + "#fill";
    // The profiled run is as long as this, and must outlast the linking on a busy machine.
    measure("old", "--warmup=jit=3500ms", "-cp", "target/test-classes", "--method", method);
    Measurement measurement = saved("old", 0);
    Diagnostics found = measurement.diagnostics();

    assertEquals("", measurement.detail());
    assertTrue(
        measurement.forks().get(0).events().stream().anyMatch(events -> events.compilations() > 0));
    // The array has 10,000 ints, and each takes ten instructions to fill.
    assertEquals(40_016, found.memory().bytesPerOperation(), 10_000);
    assertEquals(100_000, found.instructions(), 200);
    HotMethod hottest =
        found.methods().stream()
            .filter(each -> each.name().contains("Samples.fill"))
            .findFirst()
            .orElseThrow();
    assertTrue(
        hottest.listing().stream().anyMatch(row -> row.guest().endsWith("iastore")),
        hottest::toString);
    JsonNode metrics =
        new ObjectMapper()
            .readTree(folder.resolve("old/results.json").toFile())
            .at("/0/secondaryMetrics");
    assertEquals("B/op", metrics.at("/guest.gc.alloc.rate.norm/scoreUnit").asText());
    assertEquals(3, metrics.at("/guest.gc.time/rawData/0").size());
  }

  @Test
  void aJmhBenchmarkRunsInItsOwnForkAndItsBlackholeTakesTheObject() throws IOException {
    measure(
        "jmh", "--times-only", "--jmh", "target/classes", "-cp", "target/lib/*", "objectConsumed");
    Measurement measurement = saved("jmh", 0);

    assertEquals(5, measurement.forks().get(0).curve().size());
    assertEquals(24, measurement.diagnostics().memory().bytesPerOperation(), 8);
    JsonNode result =
        new ObjectMapper().readTree(folder.resolve("jmh/results.json").toFile()).get(0);
    assertEquals(
        "dev.inlay.benchmarks.jmh.Blackholes.objectConsumed", result.path("benchmark").asText());
    assertTrue(result.path("vmName").asText().contains("Inlay"), result::toString);
    assertFalse(Files.readString(folder.resolve("jmh/index.html")).contains("class=\"method\""));
  }
}
