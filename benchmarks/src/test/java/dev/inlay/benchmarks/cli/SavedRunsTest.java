package dev.inlay.benchmarks.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.inlay.benchmarks.results.Diagnostics;
import dev.inlay.benchmarks.results.Estimate;
import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.ResultsFolder;
import dev.inlay.benchmarks.results.Run;
import dev.inlay.benchmarks.results.Status;
import dev.inlay.benchmarks.results.Tier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedRunsTest {
  @TempDir Path folder;

  private Path saved(String name, Measurement measurement) throws IOException {
    List<Tier> tiers = List.of(Tier.of(measurement.tier(), List.of("java")));
    new ResultsFolder(folder.resolve(name))
        .save(Run.checked(Map.of(), tiers, List.of(measurement)));
    return folder.resolve(name);
  }

  private Path timed(String name, double nanos, double error) throws IOException {
    return measured(name, new Estimate(nanos, error), Diagnostics.NONE);
  }

  private Path counted(String name, double nanos, double instructions) throws IOException {
    return measured(name, new Estimate(nanos, 1), new Diagnostics(null, instructions, List.of()));
  }

  private Path measured(String name, Estimate time, Diagnostics diagnostics) throws IOException {
    return saved(
        name,
        new Measurement("work", "jit", Status.OK, "", time, "1", List.of(), false, diagnostics));
  }

  @Test
  void instructionsAreASignalOfTheirOwn() throws IOException {
    Path old = counted("old", 100, 1000);
    Path longer = counted("longer", 100, 1200);
    Path disturbed = counted("disturbed", 200, 1000);
    Invocation flagged = Invocation.of("compare", old, longer);
    assertEquals(BenchCommand.FAULT, flagged.status());
    assertTrue(flagged.output().contains("+20.0%"), flagged::toString);
    assertEquals(0, Invocation.of("compare", "--by=time", old, longer).status());
    assertEquals(BenchCommand.FAULT, Invocation.of("compare", old, disturbed).status());
    assertEquals(0, Invocation.of("compare", "--by=instructions", old, disturbed).status());
    assertEquals(
        BenchCommand.ERROR,
        Invocation.of("compare", "--by=instructions", old, timed("uncounted", 100, 1)).status());
  }

  @Test
  void comparingFailsOnlyOnASignificantSlowdownPastTheThreshold() throws IOException {
    Path old = timed("old", 100, 2);
    Path slower = timed("slower", 120, 2);
    Path broken = saved("broken", Measurement.faulty("work", "jit", Status.HUNG, "no answer"));
    assertEquals(BenchCommand.FAULT, Invocation.of("compare", old, slower).status());
    assertEquals(BenchCommand.FAULT, Invocation.of("compare", old, broken).status());
    assertEquals(0, Invocation.of("compare", "--threshold=25", old, slower).status());
    assertEquals(0, Invocation.of("compare", old, timed("noisy", 120, 30)).status());
    assertEquals(0, Invocation.of("compare", slower, old).status());
  }

  @Test
  void namesStayTextInEveryReport() throws IOException {
    String name = "=</script><img src=\"x\">|é";
    Path run = saved("odd", Measurement.faulty(name, "@tier", Status.FAILED, "-" + name));
    Path merged = folder.resolve("merged");
    assertEquals(0, Invocation.of("report", run, timed("plain", 5, 1), "--out", merged).status());
    assertFalse(Files.readString(merged.resolve("index.html")).contains("<img src=\"x\""));
    List<String> csv = Files.readAllLines(merged.resolve("summary.csv"));
    assertEquals(3, csv.size());
    assertTrue(csv.get(1).contains("\"'=</script><img src=\"\"x\"\">|é\",'@tier,FAILED,,,\"'-="));
    assertTrue(Files.readString(merged.resolve("summary.md")).contains("\"x\"\\>\\|é"));
  }

  @ParameterizedTest
  @CsvSource({"1, hotspot over hotspot-xint", "2, jit over interpreter"})
  void opensARunSavedInEachFormatWhole(int format, String pair) throws IOException {
    Path saved = Path.of("src/test/resources/format-" + format);
    Invocation report = Invocation.of("report", saved, "--out", folder);
    assertEquals(0, report.status(), report::toString);
    assertTrue(report.output().contains(pair), report::toString);
    ObjectMapper json = new ObjectMapper();
    assertHolds(
        json.readTree(saved.resolve("inlay.json").toFile()),
        json.valueToTree(new ResultsFolder(saved).load()));
  }

  /** Every value that was saved, but for the version, is there after loading. */
  private static void assertHolds(JsonNode saved, JsonNode loaded) {
    if (saved.isObject()) {
      saved
          .propertyStream()
          .filter(field -> !field.getKey().equals("formatVersion"))
          .forEach(field -> assertHolds(field.getValue(), loaded.path(field.getKey())));
    } else if (saved.isArray()) {
      assertEquals(saved.size(), loaded.size());
      IntStream.range(0, saved.size()).forEach(i -> assertHolds(saved.get(i), loaded.get(i)));
    } else {
      assertEquals(saved.asText(), loaded.asText());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "{", "[]", "{\"formatVersion\": 1}", "{\"formatVersion\": 99, \"new\": 1}"})
  void refusesDataThatItCannotRead(String json) throws IOException {
    Files.writeString(folder.resolve("inlay.json"), json);
    Invocation report = Invocation.of("report", folder);
    assertEquals(BenchCommand.ERROR, report.status());
    assertTrue(report.errors().startsWith("Error: " + folder), report::toString);
  }
}
