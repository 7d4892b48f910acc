package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.guest.Hello;
import dev.inlay.benchmarks.guest.Repeat;
import dev.inlay.benchmarks.harness.Job;
import java.util.ArrayList;
import java.util.List;

/** The built-in programs that are timed from launch to exit. */
final class WholeRuns {
  /** How many operations of a workload take HotSpot about one second, and about ten. */
  private record Size(String workload, int inShortRun, int inLongRun) {}

  private static final List<Size> SIZES =
      List.of(
          new Size("Clojure", 2500, 120_000),
          new Size("Ecj", 1, 25),
          new Size("H2", 700, 40_000),
          new Size("Jython", 300, 30_000),
          new Size("Lua", 2500, 35_000),
          new Size("RhinoInterpreted", 500, 10_000));

  private WholeRuns() {}

  static List<Job> jobs(String classPath) {
    List<Job> jobs = new ArrayList<>();
    jobs.add(Job.program(Hello.class.getName(), List.of(), classPath).named("startup.Hello"));
    SIZES.forEach(size -> jobs.add(job("short.", size, size.inShortRun, classPath)));
    SIZES.forEach(size -> jobs.add(job("long.", size, size.inLongRun, classPath)));
    return jobs;
  }

  private static Job job(String group, Size size, int operations, String classPath) {
    List<String> arguments = List.of("programs." + size.workload, Integer.toString(operations));
    return Job.program(Repeat.class.getName(), arguments, classPath).named(group + size.workload);
  }
}
