package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.results.BenchException;
import dev.inlay.benchmarks.results.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where to time it. */
final class TierOptions {
  private static final String NONE = "none";
  private static final Pattern SWEEP =
      Pattern.compile("(-Xm[xsn]|-Xss|-[^=,]+=)=?([^,]+(?:,[^,]+)+)");

  @Option(
      names = "--tiers",
      split = ",",
      paramLabel = "TIER",
      description =
          "Any of interpreter, jit, hotspot and hotspot-xint, or none for only the peers."
              + " Default: the first three, or jit in a sweep.")
  private @Nullable List<String> chosen;

  @Option(
      names = "--peer",
      paramLabel = "NAME=COMMAND",
      description = "Add a tier: a shell command that takes -cp PATH CLASS ARGS. May be repeated.")
  private List<String> peers = new ArrayList<>();

  @Option(
      names = "--sweep",
      paramLabel = "OPTION,VALUE...",
      description = "Run each tier with each value of a JVM option, such as -Xmx32m,64m,1g.")
  private @Nullable String sweep;

  List<Tier> tiers() {
    List<String> usual =
        sweep == null ? List.of(Tier.INTERPRETER, Tier.JIT, Tier.HOTSPOT) : List.of(Tier.JIT);
    List<String> names = chosen == null ? usual : chosen;
    List<Tier> tiers = new ArrayList<>();
    names.stream().filter(name -> !name.equals(NONE)).forEach(name -> tiers.add(builtIn(name)));
    peers.forEach(peer -> tiers.add(peer(peer)));
    if (sweep != null) {
      List<String> settings = settings(sweep);
      List<Tier> swept = tiers.stream().flatMap(tier -> settings.stream().map(tier::with)).toList();
      tiers.clear();
      tiers.addAll(swept);
    }
    Set<String> seen = new HashSet<>();
    for (Tier tier : tiers) {
      if (!seen.add(tier.name())) {
        throw new BenchException("two tiers are named '" + tier.name() + "'");
      }
    }
    if (tiers.isEmpty()) {
      throw new BenchException("no tier is left to measure");
    }
    return tiers;
  }

  private static List<String> settings(String sweep) {
    Matcher parts = SWEEP.matcher(sweep);
    if (!parts.matches()) {
      throw new BenchException(
          "--sweep takes an option and more values, such as -Xmx32m,1g or -XX:CompileThreshold=100,1000, not '"
              + sweep
              + "'");
    }
    return Stream.of(parts.group(2).split(",", -1))
        .map(value -> parts.group(1) + value.strip())
        .toList();
  }

  private static Tier builtIn(String name) {
    String inlay = Environment.home().resolve("bin/inlay").toString();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return Tier.of(
        name,
        switch (name) {
          case Tier.INTERPRETER -> List.of(inlay, "-Xint");
          case Tier.JIT -> List.of(inlay);
          case Tier.HOTSPOT -> List.of(java);
          case Tier.HOTSPOT_INTERPRETER -> List.of(java, "-Xint");
          default ->
              throw new BenchException(
                  "unknown tier '" + name + "'; use interpreter, jit, hotspot or hotspot-xint");
        });
  }

  private static Tier peer(String text) {
    String[] parts = text.split("=", 2);
    if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
      throw new BenchException("--peer takes NAME=COMMAND, not '" + text + "'");
    }
    // The shell reads only the user's command; what follows it passes through "$@" as it is.
    return Tier.of(parts[0], List.of("/bin/sh", "-c", parts[1].strip() + " \"$@\"", "sh"));
  }
}
