package dev.inlay.benchmarks.harness;

import dev.inlay.benchmarks.guest.Server;
import dev.inlay.benchmarks.guest.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * A thing to time, in whichever tier.
 *
 * @param arguments the main class and its arguments; for JMH, the driver's that pick the benchmark
 * @param method what an operation calls, as CLASS::NAME, or empty
 */
public record Job(
    String name, Style style, String classPath, List<String> arguments, String method) {
  /** What an operation is. */
  public enum Style {
    /** A request to a {@link Server}. */
    RESIDENT,
    /** A whole process. */
    PROGRAM,
    /** An invocation of a JMH benchmark, which the measured JVM times itself. */
    JMH
  }

  /** Returns a built-in workload, or a method if the name has the form CLASS#NAME. */
  public static Job resident(String name, String classPath) {
    String method =
        name.contains("#") ? name.replace("#", "::") : Workload.PACKAGE + name + "::run";
    return new Job(name, Style.RESIDENT, classPath, List.of(Server.class.getName(), name), method);
  }

  /** Returns a program, timed from launch to exit. */
  public static Job program(String mainClass, List<String> programArguments, String classPath) {
    List<String> arguments = new ArrayList<>(List.of(mainClass));
    arguments.addAll(programArguments);
    return new Job(mainClass, Style.PROGRAM, classPath, arguments, "");
  }

  /** Returns a JMH benchmark, by its full name, with one value for each of its parameters. */
  public static Job jmh(
      String benchmark, boolean singleShot, Map<String, String> parameters, String classPath) {
    List<String> arguments =
        new ArrayList<>(
            List.of("-bm", singleShot ? "ss" : "avgt", "^" + Pattern.quote(benchmark) + "$", "--"));
    StringJoiner name = new StringJoiner(",", benchmark + ":", "").setEmptyValue(benchmark);
    parameters.forEach(
        (key, value) -> {
          arguments.addAll(List.of(key, value));
          name.add(key + "=" + value);
        });
    return new Job(
        name.toString(),
        Style.JMH,
        classPath,
        arguments,
        benchmark.replaceFirst("\\.(?=[^.]*$)", "::"));
  }

  /** Returns the same job under another name. */
  public Job named(String otherName) {
    return new Job(otherName, style, classPath, arguments, method);
  }

  /** Tells whether an operation is a whole process. */
  public boolean isWholeRun() {
    return style == Style.PROGRAM;
  }
}
