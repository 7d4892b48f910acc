package dev.inlay.launcher.conformance;

import dev.inlay.launcher.conformance.Report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs each test that no rule excludes on HotSpot and, if it passes there, on Inlay. */
public final class Conformance {
  /** A test belongs to the first folder that holds it. */
  private static final List<String> FOLDERS =
      List.of(
          "java/lang/invoke",
          "java/lang/reflect",
          "java/lang/ref",
          "java/lang",
          "java/util/concurrent",
          "java/io",
          "runtime",
          "compiler",
          "gc",
          "vmTestbase/jit");

  private static final String HOTSPOT = "hotspot";
  private static final String INLAY = "inlay";

  private enum Action {
    RESUME,
    RETRY,
    REPORT
  }

  private final Path work;
  private final Path inlayJdk;
  private final int jobs;
  private final Action action;
  private final Report report = new Report();
  private final Set<String> seen = new HashSet<>();

  private Conformance(Path work, String command, int jobs, Action action) throws IOException {
    this.work = work;
    this.inlayJdk = standInJdk(work.resolve("jdk"), command);
    this.jobs = jobs;
    this.action = action;
  }

  /** Takes the work folder, Inlay's command, the number of jobs, the action and any folders. */
  public static void main(String[] arguments) throws InterruptedException {
    Path work = Path.of(arguments[0]);
    List<String> folders = List.of(arguments).subList(4, arguments.length);
    try {
      Conformance run =
          new Conformance(
              work, arguments[1], Integer.parseInt(arguments[2]), Action.valueOf(arguments[3]));
      for (String folder : folders.isEmpty() ? FOLDERS : folders) {
        run.judge(folder);
      }
      List<String> failures = run.report.lines(Verdict.FAILED);
      failures.forEach(System.out::println);
      Path verdicts = Files.write(work.resolve("verdicts.tsv"), run.report.lines(Verdict.values()));
      System.out.println("\n" + run.report.table() + "\nEach verdict and its cause: " + verdicts);
      System.exit(failures.isEmpty() ? 0 : 1);
    } catch (IOException e) {
      System.err.println("Error: " + e.getMessage());
      System.exit(2);
    }
  }

  private void judge(String folder) throws IOException, InterruptedException {
    Suite suite = Suite.holding(work, folder);
    if (!suite.has(folder)) {
      throw new IOException("OpenJDK has no tests at " + folder + ". Name one of " + FOLDERS);
    }
    List<String> tests = new ArrayList<>();
    for (String test : suite.list(folder).stream().filter(seen::add).toList()) {
      suite
          .exclusion(test)
          .ifPresentOrElse(
              rule -> report.add(folder, test, Verdict.EXCLUDED, rule.reason),
              () -> tests.add(test));
    }
    if (action != Action.REPORT) {
      run(suite, tests);
    }
    for (String test : tests) {
      Optional<String> reference = suite.status(HOTSPOT, test);
      Optional<String> status = passed(reference) ? suite.status(INLAY, test) : reference;
      Verdict failure = passed(reference) ? Verdict.FAILED : Verdict.FAILS_ON_HOTSPOT;
      Verdict verdict =
          status.isEmpty() ? Verdict.NOT_RUN : passed(status) ? Verdict.PASSED : failure;
      report.add(folder, test, verdict, status.orElse(""));
    }
  }

  private void run(Suite suite, List<String> tests) throws IOException, InterruptedException {
    List<String> pending = new ArrayList<>();
    for (String test : tests) {
      Optional<String> status = suite.status(HOTSPOT, test);
      // A time-out on HotSpot says more about the machine's load than about the test.
      if (status.isEmpty() || (action == Action.RETRY && status.get().contains("timed out"))) {
        pending.add(test);
      }
    }
    suite.run(HOTSPOT, Path.of(System.getProperty("java.home")), jobs, pending);
    pending.clear();
    for (String test : tests) {
      Optional<String> status = suite.status(INLAY, test);
      if (passed(suite.status(HOTSPOT, test))
          && (status.isEmpty() || (action == Action.RETRY && !passed(status)))) {
        pending.add(test);
      }
    }
    suite.run(INLAY, inlayJdk, jobs, pending);
  }

  private static boolean passed(Optional<String> status) {
    return status.orElse("").startsWith("Passed");
  }

  /** Makes what jtreg takes for a JDK: a folder whose {@code bin/java} starts Inlay. */
  private static Path standInJdk(Path folder, String command) throws IOException {
    Path java = Files.createDirectories(folder.resolve("bin")).resolve("java");
    // jtreg empties the environment.
    Files.writeString(
        java,
        "#!/bin/sh\nJAVA_HOME=%s exec %s \"$@\"\n"
            .formatted(quoted(System.getProperty("java.home")), quoted(command)));
    Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwxr-xr-x"));
    // A few tests prepare their input with the tools beside the java that they test.
    for (String tool : List.of("javac", "jar", "jarsigner", "keytool", "jlink", "jmod")) {
      Files.deleteIfExists(java.resolveSibling(tool));
      Files.createSymbolicLink(
          java.resolveSibling(tool), Path.of(System.getProperty("java.home"), "bin", tool));
    }
    return folder;
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }
}
