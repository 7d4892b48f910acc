package dev.inlay.benchmarks.memory;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs each probe on Inlay and on HotSpot in turn, and prints the medians. */
@Command(
    name = "inlay-bench-memory",
    description = "Measures the collector and threads beside java -XX:+UseSerialGC.")
public final class MemoryBench implements Callable<Integer> {
  private static final String ROW = "%-44s %10.2f %10.2f %7s%n";
  private static final Pattern PAUSE = Pattern.compile("Pause .* ([\\d.]+)ms");
  private static final Pattern RESULT = Pattern.compile("result (\\S+) (\\S+)");

  private record Scenario(Class<?> probe, int megabytes, String figure, boolean isTime) {}

  private record Run(double figure, double longestPause, String checksum) {}

  private static final List<Scenario> SCENARIOS =
      List.of(
          new Scenario(BinaryTrees.class, 512, "seconds", true),
          new Scenario(ChurningCache.class, 1024, "seconds", true),
          new Scenario(StringBuilding.class, 256, "seconds", true),
          new Scenario(CollectionScaling.class, 2048, "factor", false),
          new Scenario(FullHeap.class, 256, "% of -Xmx", false),
          new Scenario(CompilerFootprint.class, 128, "MB over -Xmx", false),
          new Scenario(TwoThreads.class, 256, "factor", false),
          new Scenario(ThrowawayClasses.class, 64, "MB of growth", false));

  @Option(names = "--runs", description = "Processes for each figure. Default: 3.")
  private int runs = 3;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this text.")
  boolean help;

  @Parameters(arity = "0..1", paramLabel = "PATTERN", description = "Only the probes that match.")
  private Pattern pattern = Pattern.compile("");

  public static void main(String[] arguments) {
    CommandLine command = new CommandLine(new MemoryBench());
    command.setExecutionExceptionHandler(
        (failure, line, parsed) -> {
          line.getErr().println("Error: " + failure.getMessage());
          return 1;
        });
    System.exit(command.execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Scenario> chosen =
        SCENARIOS.stream().filter(s -> pattern.matcher(s.probe.getSimpleName()).find()).toList();
    if (chosen.isEmpty() || runs < 1) {
      throw new IllegalArgumentException(
          runs < 1 ? "--runs must be at least 1" : "no probe matches '" + pattern + "'");
    }
    System.out.printf("%-44s %10s %10s %7s%n", "", "Inlay", "HotSpot", "ratio");
    for (Scenario scenario : chosen) {
      compare(scenario);
    }
    return 0;
  }

  private void compare(Scenario scenario) throws IOException, InterruptedException {
    String name = scenario.probe.getSimpleName();
    String inlayCommand = Path.of(System.getProperty("inlay.home"), "bin", "inlay").toString();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<Run> inlay = new ArrayList<>();
    List<Run> hotSpot = new ArrayList<>();
    for (int i = 0; i < runs; i++) {
      inlay.add(run(scenario, inlayCommand));
      hotSpot.add(run(scenario, java, "-XX:+UseSerialGC"));
      if (!inlay.get(i).checksum.equals(hotSpot.get(i).checksum)) {
        throw new IllegalStateException(name + " gives different results on the two JVMs");
      }
    }
    print(name + ", " + scenario.figure, scenario, inlay, hotSpot, Run::figure);
    if (scenario.isTime) {
      print(name + ", longest pause in ms", scenario, inlay, hotSpot, Run::longestPause);
    }
  }

  private static void print(
      String label,
      Scenario scenario,
      List<Run> inlay,
      List<Run> hotSpot,
      ToDoubleFunction<Run> figure) {
    double ours = inlay.stream().mapToDouble(figure).sorted().toArray()[inlay.size() / 2];
    double theirs = hotSpot.stream().mapToDouble(figure).sorted().toArray()[hotSpot.size() / 2];
    String ratio = scenario.isTime ? String.format(Locale.ROOT, "%.2f", ours / theirs) : "";
    System.out.printf(Locale.ROOT, ROW, label, ours, theirs, ratio);
  }

  private static Run run(Scenario scenario, String... jvm)
      throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of(jvm));
    words.add("-Xmx" + scenario.megabytes + "m");
    words.add("-Dheap.megabytes=" + scenario.megabytes);
    words.addAll(List.of("-Xlog:gc", "-cp", System.getProperty("java.class.path")));
    words.addAll(List.of(Probe.class.getName(), scenario.probe.getSimpleName()));
    Process process =
        new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    Matcher result = RESULT.matcher(output);
    if (process.waitFor() != 0 || !result.find()) {
      throw new IllegalStateException(scenario.probe.getSimpleName() + " failed on " + jvm[0]);
    }
    double longest =
        PAUSE
            .matcher(output)
            .results()
            .mapToDouble(m -> Double.parseDouble(m.group(1)))
            .max()
            .orElse(0);
    return new Run(Double.parseDouble(result.group(1)), longest, result.group(2));
  }
}
