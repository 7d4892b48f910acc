package dev.inlay.launcher.harness;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A third-party program with a job to do. What it prints and the files it writes are its result.
 */
public final class Program {
  /** The folder of the jobs' inputs. */
  private static final Path INPUTS = Path.of("src/test/programs").toAbsolutePath();

  /** An argument that stands for the program's own class path. */
  public static final String CLASS_PATH = "{class path}";

  private final String name;
  private final List<String> artifacts;
  private final List<String> arguments = new ArrayList<>();
  private final List<Path> drivers = new ArrayList<>();
  private UnaryOperator<String> steadyPart = UnaryOperator.identity();
  private boolean quick;
  private @Nullable String classPath;
  private @Nullable Outcome onHotSpot;

  public Program(String name, String... artifacts) {
    this.name = name;
    this.artifacts = List.of(artifacts);
  }

  public static String input(String file) {
    return INPUTS.resolve(file).toString();
  }

  /** Adds to the command line, after the class path. */
  public Program with(String... more) {
    arguments.addAll(List.of(more));
    return this;
  }

  /** Compiles a source file onto the class path. */
  public Program driver(String file) {
    drivers.add(INPUTS.resolve(file));
    return this;
  }

  /** Leaves out of the comparison what differs from run to run, such as times. */
  public Program ignoring(String regex) {
    UnaryOperator<String> before = steadyPart;
    steadyPart = text -> before.apply(text).replaceAll(regex, "");
    return this;
  }

  /** Marks the program as quick enough for every build. */
  public Program quick() {
    quick = true;
    return this;
  }

  public boolean isQuick() {
    return quick;
  }

  public synchronized Outcome onHotSpot() throws Exception {
    if (onHotSpot == null) {
      onHotSpot = runOn(Command.hotSpot());
    }
    return onHotSpot;
  }

  /** The output ends with a digest of each file that the program wrote. */
  public Outcome runOn(Command jvm) throws Exception {
    Path folder = scratchFolder();
    jvm.with("-cp", classPath());
    for (String argument : arguments) {
      jvm.with(argument.equals(CLASS_PATH) ? classPath() : argument);
    }
    Outcome outcome = jvm.within(Duration.ofHours(2)).runIn(folder);
    StringBuilder output = new StringBuilder(steadyPart.apply(outcome.output()));
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
        output.append(folder.relativize(file) + " " + HexFormat.of().formatHex(digest) + "\n");
      }
    }
    Files.writeString(Path.of(folder + ".txt"), output + outcome.errors());
    return new Outcome(outcome.exitCode(), output.toString(), steadyPart.apply(outcome.errors()));
  }

  private synchronized String classPath() throws IOException, InterruptedException {
    if (classPath == null) {
      String libraries = artifacts.isEmpty() ? "." : Artifacts.classPath(artifacts);
      classPath = libraries;
      for (Path driver : drivers) {
        Path classes = scratchFolder();
        Javac.compile(driver, classes, List.of("-cp", libraries));
        classPath += File.pathSeparator + classes;
      }
    }
    return classPath;
  }

  private Path scratchFolder() throws IOException {
    Path parent = Files.createDirectories(Path.of("target/programs").toAbsolutePath());
    return Files.createTempDirectory(parent, name + "-");
  }

  @Override
  public String toString() {
    return name;
  }
}
