package dev.inlay.launcher.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.harness.GuestCase;
import dev.inlay.launcher.harness.Javac;
import dev.inlay.launcher.harness.Mode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * Damaged classes must meet the same fate on Inlay as on HotSpot. docs/testing.md gives the
 * properties that choose the mutants.
 */
class MutantsIT {
  private static final int BATCH_SIZE = 5000;
  private static final List<String> LINKED_ONLY =
      List.of("Exceptions", "Instructions", "LanguageFeatures", "Linkage");

  @Test
  void mutantsFareAsOnHotSpot() throws Exception {
    long first = Long.getLong("fuzz.first", 0);
    long end = first + Long.getLong("fuzz.count", 1500);
    Mode mode = Mode.named(System.getProperty("fuzz.mode", "mixed"));
    Path folder = Files.createDirectories(Path.of("target/fuzz"));
    Map<String, byte[]> classes = seeds(folder.resolve("specimens"));
    Mutator mutator = new Mutator(classes);
    Batch batch = new Batch(folder, classes);
    Map<String, Integer> tally = new TreeMap<>();
    List<String> differences = new ArrayList<>();
    List<String> otherErrors = new ArrayList<>();
    for (long start = first; start < end; start += BATCH_SIZE) {
      List<Trial> mutants =
          LongStream.range(start, Math.min(end, start + BATCH_SIZE))
              .mapToObj(mutator::mutant)
              .toList();
      long number = start;
      for (Batch.Verdicts verdicts : batch.compare(mutants, mode)) {
        tally.merge(verdicts.hotSpot().replaceFirst("(gives|throws) .*", "$1"), 1, Integer::sum);
        if (!verdicts.agree()) {
          Path saved = Files.write(folder.resolve(number + ".class"), verdicts.trial().bytes());
          (verdicts.bothRefuse() ? otherErrors : differences)
              .add(saved + ": HotSpot " + verdicts.hotSpot() + "; Inlay " + verdicts.inlay());
        }
        number++;
      }
    }
    tally.forEach((verdict, count) -> System.out.printf("%8d %s%n", count, verdict));
    otherErrors.forEach(System.out::println);
    assertEquals("", String.join("\n", differences));
    // One changed byte can make two faults, and the JVMs may then meet a different one first.
    assertTrue(otherErrors.size() <= 1 + (end - first) / 1000, "too many other error classes");
  }

  private static Map<String, byte[]> seeds(Path specimens) throws Exception {
    Javac.compile(Path.of("src/test/fuzz/Specimens.java"), specimens, List.of());
    Map<String, byte[]> classes = ClassFiles.in(specimens);
    for (String name : LINKED_ONLY) {
      classes.putAll(ClassFiles.in(new GuestCase(name).classes()));
    }
    classes.keySet().removeIf(name -> name.contains("Assembl"));
    return classes;
  }
}
