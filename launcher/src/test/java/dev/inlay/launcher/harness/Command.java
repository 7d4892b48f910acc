package dev.inlay.launcher.harness;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A JVM's command line, built up and then run in a process of its own. */
public final class Command {
  /** The script under test. */
  public static final Path INLAY =
      Path.of(System.getProperty("inlay.command", "../bin/inlay")).toAbsolutePath().normalize();

  private final List<String> words = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>();
  private Duration limit = Duration.ofMinutes(3);
  private String input = "";

  private Command(String... start) {
    with(start);
  }

  /** The JVM that runs the tests, which is the reference. */
  public static Command hotSpot() {
    return new Command(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:+UseSerialGC",
        "-XX:-OmitStackTraceInFastThrow");
  }

  public static Command inlay() {
    return of(INLAY.toString());
  }

  public static Command of(String program) {
    return new Command(program).variable("JAVA_HOME", System.getProperty("java.home"));
  }

  public Command with(String... more) {
    return with(List.of(more));
  }

  public Command with(List<String> more) {
    words.addAll(more);
    return this;
  }

  public Command variable(String name, String value) {
    environment.put(name, value);
    return this;
  }

  public Command input(String text) {
    input = text;
    return this;
  }

  /** Sets the time after which the process counts as hung. */
  public Command within(Duration time) {
    limit = time;
    return this;
  }

  public Outcome runIn(Path directory) throws IOException, InterruptedException {
    Path streams = Files.createTempDirectory("inlay-streams");
    Path in = Files.writeString(streams.resolve("in"), input);
    Path out = streams.resolve("out");
    Path err = streams.resolve("err");
    ProcessBuilder builder = new ProcessBuilder(words).directory(directory.toFile());
    builder.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("CLASSPATH", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder.environment().putAll(environment);
    Process process = builder.start();
    try {
      if (!process.waitFor(limit.toSeconds(), TimeUnit.SECONDS)) {
        fail(words + " did not end within " + limit + ". It printed:\n" + read(out) + read(err));
      }
      return new Outcome(process.exitValue(), read(out), read(err));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      for (Path file : List.of(in, out, err, streams)) {
        Files.delete(file);
      }
    }
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }
}
