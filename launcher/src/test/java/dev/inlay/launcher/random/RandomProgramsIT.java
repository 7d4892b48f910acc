package dev.inlay.launcher.random;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.launcher.harness.Mode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares random programs with HotSpot in every mode. {@code -Dseeds=FIRST-LAST} or {@code
 * -Dseeds=SEED} picks the programs, and {@code -Dmodes=mixed,comp} the modes.
 */
class RandomProgramsIT {
  private static final String QUICK_SLICE = "1-100";
  private static final int BATCH_SIZE = 500;

  record Seeds(long first, long last) {}

  static Stream<Seeds> batches() {
    String[] ends = System.getProperty("seeds", QUICK_SLICE).split("-", 2);
    long last = Long.parseLong(ends[ends.length - 1]);
    return Stream.iterate(Long.parseLong(ends[0]), seed -> seed <= last, seed -> seed + BATCH_SIZE)
        .map(first -> new Seeds(first, Math.min(last, first + BATCH_SIZE - 1)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("batches")
  void behaveAsOnHotSpot(Seeds seeds, @TempDir Path folder) throws Exception {
    List<RandomProgram> programs =
        LongStream.rangeClosed(seeds.first, seeds.last).mapToObj(RandomProgram::new).toList();
    if (programs.size() == 1) {
      Batch.keep(programs.get(0));
    }
    Batch batch = new Batch(programs, folder);
    List<String> differences = new ArrayList<>();
    for (Mode mode : modes()) {
      differences.addAll(batch.differences(mode));
    }
    System.out.println(seeds + ": " + differences.size() + " differences");
    assertEquals("", String.join("\n", differences), "see target/random-programs");
  }

  private static List<Mode> modes() {
    String names = System.getProperty("modes");
    return names == null
        ? List.of(Mode.values())
        : Stream.of(names.split(",")).map(Mode::named).toList();
  }
}
