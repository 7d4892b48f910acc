package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.harness.Job;
import dev.inlay.benchmarks.results.BenchException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** The benchmarks in a user's jar, one job for each combination of their parameters. */
final class JmhCatalog {
  private JmhCatalog() {}

  /** Takes values, joined by commas, that replace those of the parameters' annotations. */
  static List<Job> jobs(Path jar, String classPath, Map<String, String> chosen) throws IOException {
    // A benchmark has an entry for each of its modes.
    Map<String, List<BenchmarkListEntry>> benchmarks =
        entries(jar).stream()
            .collect(
                Collectors.groupingBy(
                    BenchmarkListEntry::getUsername, TreeMap::new, Collectors.toList()));
    Set<String> unknown = new LinkedHashSet<>(chosen.keySet());
    List<Job> jobs = new ArrayList<>();
    benchmarks.forEach(
        (name, modes) -> {
          Map<String, String[]> parameters =
              new TreeMap<>(modes.get(0).getParams().orElse(Map.of()));
          parameters.replaceAll(
              (key, values) -> chosen.containsKey(key) ? chosen.get(key).split(",", -1) : values);
          unknown.removeAll(parameters.keySet());
          boolean singleShot =
              modes.stream().allMatch(entry -> entry.getMode() == Mode.SingleShotTime);
          // JMH itself says what is wrong with a parameter that has no values.
          parameters.values().removeIf(values -> values.length == 0);
          combinations(parameters)
              .forEach(values -> jobs.add(Job.jmh(name, singleShot, values, classPath)));
        });
    if (!unknown.isEmpty()) {
      throw new BenchException(
          "no benchmark in " + jar + " has the parameter " + String.join(" or ", unknown));
    }
    return jobs;
  }

  private static List<BenchmarkListEntry> entries(Path jar) throws IOException {
    if (!Files.exists(jar)) {
      throw new BenchException(jar + " does not exist");
    }
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null);
        InputStream list = loader.getResourceAsStream(BenchmarkList.BENCHMARK_LIST.substring(1))) {
      if (list == null) {
        throw new BenchException(
            jar + " has no META-INF/BenchmarkList; build it with JMH's annotation processor");
      }
      return BenchmarkList.readBenchmarkList(list);
    } catch (IllegalStateException e) {
      throw new BenchException(jar + " lists its benchmarks in a form that JMH 1.37 cannot read");
    }
  }

  private static List<Map<String, String>> combinations(Map<String, String[]> parameters) {
    List<Map<String, String>> combinations = List.of(Map.of());
    for (Map.Entry<String, String[]> parameter : parameters.entrySet()) {

      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> earlier : combinations) {
        for (String value : new LinkedHashSet<>(List.of(parameter.getValue()))) {
          Map<String, String> combination = new TreeMap<>(earlier);
          combination.put(parameter.getKey(), value);
          longer.add(combination);
        }
      }
      combinations = longer;
    }
    return combinations;
  }
}
