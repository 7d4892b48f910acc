package dev.inlay.benchmarks.embedding;

import dev.inlay.benchmarks.guest.Hello;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.launcher.Guest;
import dev.inlay.launcher.GuestBuilder;
import dev.inlay.launcher.GuestObject;
import dev.inlay.launcher.Inlay;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Embeds guests in this very process, and prints what they cost it. */
@Command(
    name = "inlay-bench-guests",
    description =
        "Measures embedded guests. --tuned, given first, starts the host as bin/inlay does.")
public final class GuestsBench implements Callable<Integer> {
  private static final int LAUNCHES = 11;
  private static final int CHECKPOINTS = 5;
  private static final int CALLS = 20_000;
  private static final int WORKLOAD_SECONDS = 5;

  @Option(names = "--open", description = "Guests that are open at once. Default: 100.")
  private int open = 100;

  @Option(
      names = "--cycles",
      description = "Guests that are opened and closed in turn. Default: 1000.")
  private int cycles = 1000;

  @Option(
      names = "--workloads",
      split = ",",
      paramLabel = "NAME",
      description = "Only time these, such as basic.Calls, beside the host.")
  private List<String> workloads = new ArrayList<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this text.")
  boolean help;

  private final GuestBuilder builder = new Inlay().guest().classPath(ownJar());

  public static void main(String[] arguments) {
    CommandLine command = new CommandLine(new GuestsBench());
    command.setExecutionExceptionHandler(
        (failure, line, parsed) -> {
          line.getErr().println("Error: " + failure);
          return 1;
        });
    System.exit(command.execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    if (open < 2 || cycles < CHECKPOINTS) {
      throw new IllegalArgumentException(
          "--open must be at least 2, and --cycles at least " + CHECKPOINTS);
    }
    for (String name : workloads) {
      compare(name);
    }
    if (workloads.isEmpty()) {
      print("java runs hello-world, median", javaMillis(), "ms");
      holdMany();
      cycle();
      timeCalls();
    }
    return 0;
  }

  private void holdMany() throws Exception {
    List<Guest> guests = new ArrayList<>();
    print("the first guest opens", millis(() -> guests.add(builder.open())), "ms");
    greet(guests.get(0));
    double before = residentMegabytes();
    double[] times = new double[open - 1];
    for (int i = 0; i < times.length; i++) {
      times[i] = millis(() -> guests.add(builder.open()));
      greet(guests.get(i + 1));
    }
    Arrays.sort(times);
    print("each further guest opens, median", times[times.length / 2], "ms");
    print("each further guest opens, slowest", times[times.length - 1], "ms");
    print("each further guest holds", (residentMegabytes() - before) / times.length, "MB");
    guests.forEach(Guest::close);
  }

  private void cycle() throws Exception {
    for (int done = 1; done <= cycles; done++) {
      try (Guest guest = builder.open()) {
        greet(guest);
      }
      if (done % (cycles / CHECKPOINTS) == 0) {
        double resident = residentMegabytes();
        long heap = (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20;
        String others =
            "MB, "
                + heap
                + " MB of live heap, "
                + status("Threads")
                + " threads, "
                + descriptors()
                + " descriptors";
        print("after " + done + " opened and closed", resident, others);
      }
    }
  }

  private void timeCalls() throws Exception {
    try (Guest guest = builder.open()) {
      double[] rounds = new double[LAUNCHES];
      for (int round = 0; round < rounds.length; round++) {
        long start = System.nanoTime();
        for (int i = 0; i < CALLS; i++) {
          guest.call("java.lang.Integer", "sum", i, round);
        }
        rounds[round] = (System.nanoTime() - start) / 1e3 / CALLS;
      }
      print("a call with two ints, median", median(rounds), "us");
    }
  }

  private void compare(String name) throws Exception {
    String className = Workload.PACKAGE + name;
    Workload direct =
        Class.forName(className).asSubclass(Workload.class).getConstructor().newInstance();
    try (Guest guest = builder.open();
        GuestObject embedded = guest.create(className)) {
      if (!Objects.equals(direct.run(), embedded.call("run"))) {
        throw new IllegalStateException(name + " gives another result in a guest");
      }
      print(
          name + ", time over the host's",
          lastSecond(() -> embedded.call("run")) / lastSecond(direct::run),
          "");
    }
  }

  /** Warms an operation up, and gives its median time in the last second. */
  private static double lastSecond(Callable<?> operation) throws Exception {
    List<Double> times = new ArrayList<>();
    for (int second = 0; second < WORKLOAD_SECONDS; second++) {
      times.clear();
      for (long start = System.nanoTime();
          System.nanoTime() - start < TimeUnit.SECONDS.toNanos(1); ) {
        times.add(millis(operation));
      }
    }
    return median(times.stream().mapToDouble(Double::doubleValue).toArray());
  }

  private static void greet(Guest guest) {
    guest.call(Hello.class.getName(), "main", (Object) new String[0]);
  }

  private static double javaMillis() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder launch =
        new ProcessBuilder(java, "-cp", ownJar().toString(), Hello.class.getName())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    double[] times = new double[LAUNCHES];
    for (int i = 0; i < times.length; i++) {
      times[i] = millis(() -> launch.start().waitFor());
    }
    return median(times);
  }

  /** The whole process, host heap included, after a collection. */
  private static double residentMegabytes() throws IOException {
    System.gc();
    return status("VmRSS") / 1024.0;
  }

  private static long status(String field) throws IOException {
    try (Stream<String> lines = Files.lines(Path.of("/proc/self/status"))) {
      return Long.parseLong(
          lines
              .filter(line -> line.startsWith(field + ":"))
              .findFirst()
              .orElseThrow()
              .replaceAll("\\D", ""));
    }
  }

  private static long descriptors() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("/proc/self/fd"))) {
      return files.count();
    }
  }

  private static Path ownJar() {
    return Path.of(
        URI.create(Hello.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  private static double millis(Callable<?> operation) throws Exception {
    long start = System.nanoTime();
    operation.call();
    return (System.nanoTime() - start) / 1e6;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static void print(String label, double value, String unit) {
    System.out.printf(Locale.ROOT, "%-48s %9.2f %s%n", label, value, unit);
  }
}
