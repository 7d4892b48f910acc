package dev.inlay.benchmarks.results;

import java.util.List;

/** A way to run Java: a command that takes {@code -cp PATH CLASS ARGS}, under a name. */
public record Tier(String name, List<String> command) {
  public static final String INTERPRETER = "interpreter";
  public static final String JIT = "jit";
  public static final String HOTSPOT = "hotspot";
  public static final String HOTSPOT_INTERPRETER = "hotspot-xint";
}
