package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.harness.Command;
import dev.inlay.launcher.harness.Javac;
import dev.inlay.launcher.harness.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The options that watch a program, and the compile commands. */
class ToolsIT {
  @TempDir static Path classes;

  @BeforeAll
  static void compile() {
    Javac.compile(Path.of("src/test/watched/Watched.java"), classes, List.of());
  }

  private static Outcome run(String... words) throws Exception {
    Outcome outcome =
        Command.inlay().with("-Xbatch", "-XX:CompileThreshold=500").with(words).runIn(classes);
    assertEquals(0, outcome.exitCode(), outcome::errors);
    return outcome;
  }

  private static void assertHas(String text, String... pieces) {
    for (String piece : pieces) {
      assertTrue(text.contains(piece), () -> piece + " is not in " + text);
    }
  }

  @Test
  void aTraceShowsEachInstructionWithItsLocalsAndStack() throws Exception {
    String trace = run("--trace", "Watched::tw*e(", "Watched").output().replaceAll(" +", " ");
    assertEquals(
        """
        [trace] twice 0: lload_0 locals [value=21L, words=String[0]] stack []
        [trace] twice 1: lload_0 locals [value=21L, words=String[0]] stack [21L]
        [trace] twice 2: ladd locals [words=String[0]] stack [21L, 21L]
        [trace] twice 3: lstore_3 locals [words=String[0]] stack [42L]
        [trace] twice 4: lload_3 locals [words=String[0], sum=42L] stack []
        [trace] twice 5: lconst_0 locals [words=String[0], sum=42L] stack [42L]
        [trace] twice 6: lcmp locals [words=String[0], sum=42L] stack [42L, 0L]
        [trace] twice 7: ifle 14 locals [words=String[0], sum=42L] stack [1]
        [trace] twice 10: lload_3 locals [sum=42L] stack []
        [trace] twice 11: goto 17 locals [] stack [42L]
        [trace] twice 17: lreturn locals [] stack [42L]
        [42, 4502310]
        """,
        trace);
  }

  @Test
  void aTracedMethodStaysTracedOnceItIsHotAndUnderCollections() throws Exception {
    Outcome outcome = run("--trace=Watched.helper", "--gc-stress=2000", "--stats", "Watched");
    assertEquals(3000, outcome.output().lines().filter(line -> line.contains("ireturn")).count());
    assertHas(outcome.errors(), "Watched.helper(I)I: it is traced");
  }

  @Test
  void theSummaryGivesReasonsAndAPatternThatMatchesNothingIsPointedOut() throws Exception {
    String errors =
        run(
                "--stats",
                "--jit-dump",
                "absent",
                "-XX:CompileCommand=exclude,Watched::feed",
                "Watched")
            .errors();
    assertHas(
        errors,
        "Collections",
        "Watched.caught(I)I (",
        " exception",
        "Watched.feed(I)I: a compile command excludes it",
        "--jit-dump absent: no method");
  }

  @Test
  void aBlackholeKeepsItsArgumentsAndDontinlineKeepsACall() throws Exception {
    String plain = run("--jit-dump", "Watched.feed", "Watched").output();
    assertFalse(
        plain.contains("IMUL") || plain.contains("newInstance") || plain.contains("Code.call"),
        plain);

    Files.writeString(
        classes.resolve("my hints"),
        "\uFEFFquiet\r\n# As JMH writes them.\r\nblackhole,Watched.sink\r\ndontinline *.help* (I)I\r\n");
    Outcome hinted =
        run(
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:CompileCommandFile=my hints",
            "--jit-dump=Watched.feed",
            "Watched");
    assertHas(
        hinted.output(),
        "IMUL",
        "DDIV",
        "newInstance",
        "consumeInt",
        "consumeDouble",
        "consumeLong",
        "Code.call");
    assertEquals("", hinted.errors());
  }

  @Test
  void aProfileFindsACompiledLoopInItsOwnFrame() throws Exception {
    Outcome outcome =
        run("--profile", "flames.html", "--jit-dump=Watched.sum", "Watched", "</script>");
    assertHas(
        outcome.output(),
        "[42, 4502310]",
        "Memory.loadFence; ALOAD 1; GETFIELD VmThread.stackLimit");
    String page = Files.readString(classes.resolve("flames.html"));
    assertHas(page, "[\"Watched.sum\",\"compiled\",", "Watched \\u003c/script>");
  }

  @Test
  void aProfileNeverReplacesAFileThatIsNoPage() throws Exception {
    Outcome outcome = Command.inlay().with("--profile", "Watched.class", "Watched").runIn(classes);
    assertEquals(1, outcome.exitCode());
    assertHas(outcome.errors(), "ends in .html");
  }
}
