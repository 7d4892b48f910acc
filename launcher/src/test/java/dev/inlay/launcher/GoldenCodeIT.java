package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.launcher.harness.Command;
import dev.inlay.launcher.harness.Javac;
import dev.inlay.launcher.harness.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A change to a template shows as a diff. {@code -Dgolden.update=true} rewrites the files. */
class GoldenCodeIT {
  private static final Path FOLDER = Path.of("src", "test", "golden");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "goldenSum",
        "goldenArea",
        "goldenCarry",
        "goldenCount",
        "goldenStore",
        "goldenCatch"
      })
  void theGeneratedCodeIsAsRecorded(String method, @TempDir Path classes) throws Exception {
    Javac.compile(FOLDER.resolve("Golden.java"), classes, List.of());
    Outcome outcome =
        Command.inlay()
            .with("-Xbatch", "-XX:CompileThreshold=100", "--jit-dump=" + method, "Golden")
            .runIn(classes);
    String wholeMethod = outcome.output().replaceAll("(?s)[^\n]* from loop .*?\n\n", "");
    // Addresses and ids differ from run to run.
    String listing = wholeMethod.replaceAll("-?\\d{3,}", "N").replaceAll(" {2,}", " | ");
    Path file = FOLDER.resolve(method + ".txt");
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(file, listing);
    }
    assertEquals(0, outcome.exitCode(), outcome::errors);
    assertEquals(Files.readAllLines(file), listing.lines().toList());
  }
}
