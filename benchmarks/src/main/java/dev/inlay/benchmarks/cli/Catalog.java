package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.harness.Job;
import dev.inlay.benchmarks.jmh.Blackholes;
import dev.inlay.benchmarks.results.BenchException;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The built-in workloads: the providers of {@link Workload}, in their listed order, then the whole
 * runs and the check of blackholes.
 */
final class Catalog {
  private static final String QUICK = "^(scimark|basic)\\.";
  private static final String WARMED_UP = "^(?!(holdout|startup|short|long|blackholes)\\.)";

  private Catalog() {}

  /**
   * Returns the jobs whose names hold a match of the pattern, or the default set if there is none.
   */
  static List<Job> select(@Nullable String pattern, boolean quick) {

    String classPath = System.getProperty("java.class.path");
    Stream<Job> resident =
        ServiceLoader.load(Workload.class).stream()
            .map(provider -> provider.type().getName().substring(Workload.PACKAGE.length()))
            .map(name -> Job.resident(name, classPath));
    List<Job> jobs =
        Stream.of(resident, WholeRuns.jobs(classPath).stream(), blackholes(classPath))
            .flatMap(group -> group)
            .toList();
    return matching(jobs, pattern != null ? pattern : quick ? QUICK : WARMED_UP);
  }

  private static Stream<Job> blackholes(String classPath) {
    return Stream.of(Blackholes.class.getMethods())
        .filter(method -> method.getDeclaringClass() == Blackholes.class)
        .map(java.lang.reflect.Method::getName)
        .sorted()
        .map(
            name ->
                Job.jmh(Blackholes.class.getName() + "." + name, false, Map.of(), classPath)
                    .named("blackholes." + name));
  }

  static List<Job> matching(List<Job> all, String pattern) {
    Pattern selector = compile(pattern);
    List<Job> jobs = all.stream().filter(job -> selector.matcher(job.name()).find()).toList();
    if (jobs.isEmpty()) {
      throw new BenchException("no workload matches '" + pattern + "'; --list shows them");
    }
    return jobs;
  }

  private static Pattern compile(String pattern) {
    try {
      return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
    } catch (PatternSyntaxException e) {
      throw new BenchException(
          "'" + pattern + "' is not a regular expression: " + e.getDescription());
    }
  }
}
