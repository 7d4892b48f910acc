package dev.inlay.benchmarks.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.inlay.benchmarks.results.Measurement;
import dev.inlay.benchmarks.results.ResultsFolder;
import dev.inlay.benchmarks.results.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives real JVMs through the whole command, for a few milliseconds each. */
class MeasuringTest {
  private static final String JAVA = "'" + System.getProperty("java.home") + "/bin/java'";
  private static final String SAMPLES = Samples.class.getName();
  private static final String CLASSES = "target/test-classes";

  @TempDir Path folder;

  private Invocation measure(String... more) {
    Stream<Object> brief =
        Stream.of(
            "--out", folder, "--tiers", "hotspot", "-wi", 1, "-w", "9ms", "-i", 3, "-r", "9ms");
    return Invocation.of(Stream.concat(brief, Stream.of(more)).toArray());
  }

  private static String peer(String mood) {
    return "--peer=" + mood + "=" + JAVA + " -Dmood=" + mood;
  }

  private List<Status> statuses() throws IOException {
    return new ResultsFolder(folder)
        .load().measurements().stream().map(Measurement::status).toList();
  }

  private JsonNode jmhResults() throws IOException {
    return new ObjectMapper().readTree(folder.resolve("results.json").toFile());
  }

  @Test
  void savesEveryForkInJmhsFormatAndRefusesToOverwriteIt() throws IOException {
    Invocation run = measure("-f", "2", peer("calm"), "basic.calls");
    assertEquals(0, run.status(), run::toString);
    assertTrue(run.output().contains("hotspot over calm"), run::toString);
    JsonNode results = jmhResults();
    assertEquals("basic.Calls", results.at("/1/params/workload").asText());
    assertEquals("calm", results.at("/1/params/tier").asText());
    assertEquals(2, results.at("/1/primaryMetric/rawData").size());
    assertEquals(3, results.at("/1/primaryMetric/rawData/1").size());

    assertEquals(BenchCommand.ERROR, measure("basic.calls").status());
    assertEquals(results, jmhResults());
    assertEquals(0, measure("--overwrite", "basic.calls").status());
    assertEquals(1, jmhResults().size());
  }

  @Test
  void showsEachKindOfFaultAndKeepsTheOtherResults() throws IOException {
    Invocation run =
        measure(
            "--class-path=" + CLASSES,
            "--method=" + SAMPLES + "#answer",
            peer("throws"),
            peer("exits"),
            peer("drifts"),
            peer("lies"),
            "--peer=absent=/no/such/java");
    assertEquals(BenchCommand.FAULT, run.status(), run::toString);
    assertEquals(
        List.of(
            Status.OK, Status.FAILED, Status.FAILED, Status.DIFFERS, Status.DIFFERS, Status.FAILED),
        statuses());
    assertTrue(run.output().contains("IllegalStateException"), run::toString);
    assertTrue(run.output().contains("exit code 7"), run::toString);
    assertEquals(1, jmhResults().size());
    assertFalse(Files.readString(folder.resolve("index.html")).contains("<b>\"no\""));
  }

  @Test
  void sweepsOneOptionOverEachTier() throws IOException {
    Invocation run =
        measure("--sweep", "-Dmood=calm,lies", "-cp", CLASSES, "--method", SAMPLES + "#answer");
    assertEquals(List.of(Status.DIFFERS, Status.OK), statuses(), run::toString);
    assertTrue(
        run.output().contains("hotspot -Dmood=lies over hotspot -Dmood=calm"), run::toString);
  }

  @Test
  void killsAGuestThatHangs() throws IOException {
    String method = "--method=" + SAMPLES + "#answer";
    Invocation run =
        Invocation.of(
            "--out", folder, "--tiers=none", peer("hangs"), "-to", "1s", "-cp", CLASSES, method);
    assertEquals(BenchCommand.FAULT, run.status(), run::toString);
    assertEquals(List.of(Status.HUNG), statuses());
    assertEquals(0, ProcessHandle.current().children().count());
  }

  @Test
  void comparesTheOutputOfAProgram() throws IOException {
    measure("-cp", CLASSES, "--main", SAMPLES, peer("lies"), "--", "-x", "a $b");
    assertEquals(List.of(Status.OK, Status.DIFFERS), statuses());
    measure("--overwrite", "--no-check", "-cp", CLASSES, "--main", SAMPLES, peer("lies"), "a", "b");
    assertEquals(List.of(Status.OK, Status.OK), statuses());
    measure("--overwrite", "-cp", CLASSES, "--main", SAMPLES);
    assertEquals(List.of(Status.FAILED), statuses());
  }
}
