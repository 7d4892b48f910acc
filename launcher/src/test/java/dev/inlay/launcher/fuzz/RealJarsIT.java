package dev.inlay.launcher.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.harness.Artifacts;
import dev.inlay.launcher.harness.Command;
import dev.inlay.launcher.harness.Mode;
import dev.inlay.launcher.harness.Outcome;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every class of a real jar links, or fails to, as on HotSpot. {@code -Djars=A,B} picks others. */
class RealJarsIT {
  /** It has old class versions, subroutines, and classes whose dependencies are absent. */
  private static final String BEANSHELL = "org.beanshell:bsh:2.0b4";

  @TempDir Path folder;

  @Test
  void classesLinkAsOnHotSpot() throws Exception {
    for (String artifact : System.getProperty("jars", BEANSHELL).split(",")) {
      Map<String, byte[]> classes = new TreeMap<>();
      for (String jar : Artifacts.classPath(List.of(artifact)).split(File.pathSeparator)) {
        classes.putAll(ClassFiles.in(Path.of(jar)));
      }
      List<Trial> trials = new ArrayList<>();
      classes.forEach((name, bytes) -> trials.add(new Trial(name, bytes, false)));
      assertFalse(trials.isEmpty());
      List<String> differences =
          new Batch(folder, classes)
              .compare(trials, Mode.MIXED).stream()
                  .filter(verdicts -> !verdicts.agree())
                  .map(v -> v.trial().name() + ": HotSpot " + v.hotSpot() + "; Inlay " + v.inlay())
                  .toList();
      assertEquals(List.of(), differences, artifact);
      System.out.println(artifact + ": " + trials.size() + " classes");
    }
  }

  @Test
  void truncatedJarIsRefused() throws Exception {
    byte[] whole = Files.readAllBytes(Path.of(Artifacts.classPath(List.of(BEANSHELL))));
    Files.write(folder.resolve("cut.jar"), Arrays.copyOf(whole, whole.length / 2));
    Outcome asProgram = Command.inlay().with("-jar", "cut.jar").runIn(folder);
    assertEquals(1, asProgram.exitCode());
    assertTrue(asProgram.errors().matches("Error: .*cut\\.jar.*\n"), asProgram::errors);
    Command.inlay()
        .with("-cp", "cut.jar", "bsh.Interpreter")
        .runIn(folder)
        .assertSameAs(Command.hotSpot().with("-cp", "cut.jar", "bsh.Interpreter").runIn(folder));
  }
}
