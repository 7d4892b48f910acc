package dev.inlay.launcher.random;

import dev.inlay.launcher.harness.Command;
import dev.inlay.launcher.harness.Javac;
import dev.inlay.launcher.harness.Mode;
import dev.inlay.launcher.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random programs that are compiled together and run in one process for each mode. */
final class Batch {
  /** Low, so that a program's sixty rounds cover profiling, compiling and recompiling. */
  private static final List<String> EAGER = List.of("-Xbatch", "-XX:CompileThreshold=10");

  private static final int MOST_REPORTED = 5;
  private static final Path GUEST_SOURCES = Path.of("src/test/guest");
  private static final Path KEPT = Path.of("target/random-programs").toAbsolutePath();

  private final List<RandomProgram> programs;
  private final Path folder;
  private final List<String> expected;

  /** Compiles the programs in the folder and takes their results from HotSpot's interpreter. */
  Batch(List<RandomProgram> programs, Path folder) throws IOException, InterruptedException {
    this.programs = programs;
    this.folder = folder;
    compile(programs, folder);
    Outcome reference = run(Command.hotSpot().with("-Xint"), programs);
    expected = reference.output().lines().toList();
    if (reference.exitCode() != 0 || expected.size() != programs.size()) {
      throw new IllegalStateException(programs.get(0) + "'s batch fails on HotSpot: " + reference);
    }
  }

  /** Returns a line for each program that differs. After a crash, the rest run in a new process. */
  List<String> differences(Mode mode) throws IOException, InterruptedException {
    List<String> options = mode == Mode.INT || mode == Mode.COMP ? List.of() : EAGER;
    List<String> differences = new ArrayList<>();
    int next = 0;
    while (next < programs.size() && differences.size() < MOST_REPORTED) {
      Outcome outcome = run(mode.inlay().with(options), programs.subList(next, programs.size()));
      List<String> lines = outcome.output().lines().toList();
      int first = next;
      for (; next < programs.size() && isResult(lines, next - first, next); next++) {
        if (differences.size() < MOST_REPORTED
            && !lines.get(next - first).equals(expected.get(next))) {
          differences.add(report(next, mode, "a different result"));
        }
      }
      if (next < programs.size() || outcome.exitCode() != 0 || !outcome.errors().isEmpty()) {
        Stream<String> rest =
            Stream.concat(outcome.errors().lines(), lines.stream().skip(next - first));
        String text = rest.limit(8).collect(Collectors.joining("\n    ", "\n    ", ""));
        int culprit = Math.min(next++, programs.size() - 1);
        differences.add(report(culprit, mode, "exit code " + outcome.exitCode() + text));
        if (culprit == first) {
          // No program finished, so more launches would most likely fail in the same way.
          break;
        }
      }
    }
    return differences;
  }

  private boolean isResult(List<String> lines, int line, int program) {
    return line < lines.size() && lines.get(line).startsWith(programs.get(program).name() + " ");
  }

  /** Keeps the program, compiled, where it can be run by hand. */
  private String report(int index, Mode mode, String problem) throws IOException {
    RandomProgram program = programs.get(index);
    keep(program);
    return program.name() + " in mode " + mode + ": " + problem;
  }

  /** Writes a program's source and classes to target/random-programs. */
  static synchronized void keep(RandomProgram program) throws IOException {
    compile(List.of(program), Files.createDirectories(KEPT));
  }

  private Outcome run(Command command, List<RandomProgram> some)
      throws IOException, InterruptedException {
    return command
        // Nothing here runs long enough to repay the host's optimiser, which would double the cost.
        .variable("INLAY_HOST_OPTIONS", "-XX:TieredStopAtLevel=1")
        .with("-cp", folder.toString(), "support.Rounds")
        .with(some.stream().map(RandomProgram::name).toList())
        .within(Duration.ofSeconds(120 + some.size()))
        .runIn(folder);
  }

  private static void compile(List<RandomProgram> programs, Path folder) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-sourcepath", GUEST_SOURCES.toString()));
    arguments.addAll(List.of("-cp", folder.toString(), "-Xprefer:source", "-nowarn"));
    for (RandomProgram program : programs) {
      Path source = folder.resolve(program.name() + ".java");
      arguments.add(Files.writeString(source, program.source()).toString());
    }
    Javac.compile(GUEST_SOURCES.resolve("support/Rounds.java"), folder, arguments);
  }
}
