package dev.inlay.launcher.conformance;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * One of OpenJDK's two jtreg suites. A test's name is its file's path in the suite, followed by
 * {@code #id} where the file holds several tests.
 */
final class Suite {
  /**
   * Replaces the stock TEST.ROOT, which needs WhiteBox. The version gives each test its own
   * classes.
   */
  private static final String TEST_ROOT =
      """
      keys=stress headful intermittent randomness cgroups printer jfr sound i18n \
      external-dep flag-sensitive
      requiredVersion=7.3.1+1
      external.lib.roots=%s
      requires.extraPropDefns=%s
      requires.properties=%s
      useNewOptions=true
      useNewPatchModule=true
      """;

  private static final String STATUS = "execStatus=";

  private final Path work;
  private final Path root;

  private Suite(Path work, Path root) {
    this.work = work;
    this.root = root;
  }

  /** The suite that holds a folder or test. */
  static Suite holding(Path work, String name) throws IOException {
    Path root =
        work.resolve(name.startsWith("java") ? "suite/test/jdk" : "suite/test/hotspot/jtreg");
    String text =
        TEST_ROOT.formatted(
            root.relativize(work.resolve("suite")),
            root.relativize(work.resolve("Requirements.java")),
            String.join(" ", new TreeSet<>(Requirements.ANSWERS.keySet())));
    Path file = root.resolve("TEST.ROOT");
    if (!Files.readString(file).equals(text)) {
      Files.writeString(file, text);
    }
    return new Suite(work, root);
  }

  boolean has(String name) {
    return Files.exists(fileOf(name)) && fileOf(name).normalize().startsWith(root);
  }

  List<String> list(String folder) throws IOException, InterruptedException {
    Path listing = work.resolve("listing.txt");
    jtreg("listing", List.of("-listtests", folder), Redirect.to(listing.toFile()));
    return Files.readAllLines(listing).stream().filter(line -> line.startsWith(folder)).toList();
  }

  Optional<Exclusion> exclusion(String test) throws IOException {
    return Exclusion.of(Files.readString(fileOf(test), StandardCharsets.ISO_8859_1));
  }

  /** Runs the tests on a JDK, and keeps the results under the name of its machine. */
  void run(String machine, Path jdk, int jobs, List<String> tests)
      throws IOException, InterruptedException {
    if (tests.isEmpty()) {
      return;
    }
    System.err.println("Running " + tests.size() + " tests on " + machine + "...");
    Path names =
        Files.write(work.resolve("tests.txt"), tests.stream().map(t -> '"' + t + '"').toList());
    List<String> options =
        List.of(
            "-agentvm",
            "-testjdk:" + jdk,
            "-compilejdk:" + System.getProperty("java.home"),
            "-concurrency:" + jobs,
            "--max-pool-size=" + 4 * jobs,
            "-verbose:summary",
            "-retain:none",
            "@" + names);
    jtreg(machine, options, Redirect.INHERIT);
  }

  /** The verdict that jtreg stored, which starts with Passed, Failed or Error. */
  Optional<String> status(String machine, String test) throws IOException {
    Path result =
        results(machine)
            .resolve(test.replaceFirst("\\.\\w+(#|$)", "$1").replace('#', '_') + ".jtr");
    if (!Files.exists(result)) {
      return Optional.empty();
    }
    try (Stream<String> lines = Files.lines(result, StandardCharsets.ISO_8859_1)) {
      return lines
          .filter(line -> line.startsWith(STATUS))
          .findFirst()
          .map(line -> line.substring(STATUS.length()).replaceAll("\\\\([:=#!])", "$1"));
    }
  }

  private Path fileOf(String test) {
    return root.resolve(test.replaceFirst("#.*", ""));
  }

  private Path results(String machine) {
    return work.resolve(machine).resolve(root.getFileName());
  }

  private void jtreg(String machine, List<String> options, Redirect output)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-jar", work.resolve("suite/usr/share/jtreg/lib/jtreg.jar").toString()));
    command.addAll(List.of("-dir:" + root, "-workDir:" + results(machine), "-noreport"));
    command.addAll(options);
    Process process = new ProcessBuilder(command).inheritIO().redirectOutput(output).start();
    // Codes up to 3 say that there were no tests or that some did not pass.
    if (process.waitFor() > 3) {
      throw new IOException("jtreg failed with exit code " + process.exitValue());
    }
  }
}
