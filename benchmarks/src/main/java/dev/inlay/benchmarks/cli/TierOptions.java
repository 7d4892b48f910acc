package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.results.BenchException;
import dev.inlay.benchmarks.results.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;

/** The options that say where to time it. */
final class TierOptions {
  private static final String NONE = "none";

  @Option(
      names = "--tiers",
      split = ",",
      paramLabel = "TIER",
      description =
          "Any of interpreter, jit, hotspot and hotspot-xint, or none for only the peers."
              + " Default: the first three.")
  private List<String> names = new ArrayList<>(List.of(Tier.INTERPRETER, Tier.JIT, Tier.HOTSPOT));

  @Option(
      names = "--peer",
      paramLabel = "NAME=COMMAND",
      description = "Add a tier: a shell command that takes -cp PATH CLASS ARGS. May be repeated.")
  private List<String> peers = new ArrayList<>();

  List<Tier> tiers() {
    List<Tier> tiers = new ArrayList<>();
    names.stream().filter(name -> !name.equals(NONE)).forEach(name -> tiers.add(builtIn(name)));
    peers.forEach(peer -> tiers.add(peer(peer)));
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

  private static Tier builtIn(String name) {
    String inlay = Environment.home().resolve("bin/inlay").toString();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new Tier(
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
    return new Tier(parts[0], List.of("/bin/sh", "-c", parts[1].strip() + " \"$@\"", "sh"));
  }
}
