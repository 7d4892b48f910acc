package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.harness.Javac;
import dev.inlay.launcher.harness.Mode;
import dev.inlay.launcher.harness.Outcome;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code --count-instructions} and {@code --max-instructions}. */
class InstructionCountIT {
  private static final String COUNT = "--count-instructions";
  private static final String LIMIT = "--max-instructions=";

  @TempDir static Path classes;
  private static Outcome library;
  private static Outcome halfOfLibrary;

  @BeforeAll
  static void runInterpreted() throws Exception {
    Javac.compile(Path.of("src/test/counted/Counted.java"), classes, List.of());
    library = run(Mode.INT, COUNT, "library", 200);
    halfOfLibrary = run(Mode.INT, LIMIT + count(library) / 2, "library", 200);
  }

  @ParameterizedTest
  @CsvSource({"sum, 9", "copy, 1"})
  void eachPassAddsItsInstructions(String program, int instructions) throws Exception {
    long few = count(run(Mode.INT, COUNT, program, 100_000));
    long many = count(run(Mode.MIXED, COUNT, program, 900_000));
    assertEquals(800_000L * instructions, many - few);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "INT")
  void theCountAndTheStoppingPointAreTheSameInEveryMode(Mode mode) throws Exception {
    run(mode, COUNT, "library", 200).assertSameAs(library);
    run(mode, LIMIT + count(library) / 2, "library", 200).assertSameAs(halfOfLibrary);
  }

  @Test
  void aStoppedProgramHasPrintedAPartOfItsOutput() {
    assertTrue(library.output().startsWith(halfOfLibrary.output()));
    assertNotEquals(library.output(), halfOfLibrary.output());
    assertNotEquals("", halfOfLibrary.output());
  }

  @Test
  void aLimitAllowsExactlySoManyInstructions() throws Exception {
    long count = count(run(Mode.MIXED, COUNT, "divide", 3000));
    assertEquals(0, run(Mode.INT, LIMIT + count, "divide", 3000).exitCode());
    assertStopped(run(Mode.MIXED, LIMIT + (count - 1), "divide", 3000), count - 1);
  }

  @ParameterizedTest
  @CsvSource({"loop, INT", "loop, COMP", "recurse, MIXED", "finalizer, MIXED", "threads, MIXED"})
  void nothingOutlastsTheLimit(String program, Mode mode) throws Exception {
    Outcome outcome = run(mode, LIMIT + 50_000_000, program, 100);
    assertStopped(outcome, 50_000_000);
    assertEquals("", outcome.output());
  }

  private static void assertStopped(Outcome outcome, long limit) {
    assertNotEquals(0, outcome.exitCode());
    assertTrue(outcome.errors().contains("limit of " + limit + " instructions"), outcome.errors());
  }

  private static Outcome run(Mode mode, String option, String program, int passes)
      throws Exception {
    return mode.inlay()
        .with(option, "-cp", classes.toString(), "Counted", program, Integer.toString(passes))
        .runIn(classes);
  }

  private static long count(Outcome outcome) {
    assertEquals(0, outcome.exitCode(), outcome.errors());
    return Long.parseLong(outcome.errors().strip().replace("Instructions: ", ""));
  }
}
