package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.guest.Server;
import dev.inlay.benchmarks.harness.Job;
import dev.inlay.benchmarks.results.BenchException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say what to time. */
final class JobOptions {
  @Parameters(
      paramLabel = "PATTERN",
      description = "A regular expression that selects workloads; with --main, its arguments.")
  private List<String> positional = new ArrayList<>();

  @Option(
      names = {"-cp", "--class-path"},
      paramLabel = "PATH",
      description = "The class path of your own code.")
  private @Nullable String classPath;

  @Option(names = "--main", paramLabel = "CLASS", description = "Time a program, launch to exit.")
  private @Nullable String mainClass;

  @Option(
      names = "--method",
      paramLabel = "CLASS#NAME",
      description = "Time a method that takes no arguments, warmed up. May be repeated.")
  private List<String> methods = new ArrayList<>();

  @Option(
      names = "--jmh",
      paramLabel = "JAR",
      description = "Run the JMH benchmarks of a jar or a folder of classes; PATTERN selects.")
  private @Nullable Path jmh;

  @Option(
      names = "-p",
      paramLabel = "NAME=VALUES",
      description = "With --jmh, a parameter's values, joined by commas. May be repeated.")
  private Map<String, String> parameters = new LinkedHashMap<>();

  List<Job> jobs(boolean quick) throws IOException {
    if (jmh != null) {
      return jmhJobs(jmh);
    }
    if (!parameters.isEmpty()) {
      throw new BenchException("-p needs --jmh");
    }
    if (mainClass == null && methods.isEmpty()) {
      return builtIn(quick);
    }
    if (mainClass == null && !positional.isEmpty()) {
      throw new BenchException("--method takes no pattern or arguments: " + positional.get(0));
    }
    String userPath = classPath == null ? "." : classPath;
    List<Job> jobs = new ArrayList<>();
    if (mainClass != null) {
      jobs.add(Job.program(mainClass, positional, userPath));
    }
    for (String method : new LinkedHashSet<>(methods)) {
      if (!method.matches("[^#]+#[^#]+")) {
        throw new BenchException("--method takes CLASS#NAME, not '" + method + "'");
      }
      // Only this module joins the user's path, so its libraries cannot clash with theirs.
      jobs.add(Job.resident(method, userPath + File.pathSeparator + moduleLocation()));
    }
    return jobs;
  }

  private List<Job> jmhJobs(Path jar) throws IOException {
    if (mainClass != null || !methods.isEmpty()) {
      throw new BenchException("--jmh cannot be combined with --main or --method");
    }
    String path =
        jar
            + File.pathSeparator
            + (classPath == null ? "" : classPath + File.pathSeparator)
            + moduleLocation();
    return Catalog.matching(
        JmhCatalog.jobs(jar, path, parameters), Objects.requireNonNullElse(pattern(), ""));
  }

  private List<Job> builtIn(boolean quick) {
    if (classPath != null) {
      throw new BenchException("-cp needs --main, --method or --jmh");
    }
    return Catalog.select(pattern(), quick);
  }

  private @Nullable String pattern() {
    if (positional.size() > 1) {
      throw new BenchException("give one pattern, such as '" + String.join("|", positional) + "'");
    }
    return positional.isEmpty() ? null : positional.get(0);
  }

  private static File moduleLocation() {
    return FileUtils.toFile(Server.class.getProtectionDomain().getCodeSource().getLocation());
  }
}
