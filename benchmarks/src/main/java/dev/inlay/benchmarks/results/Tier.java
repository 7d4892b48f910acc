package dev.inlay.benchmarks.results;

import java.util.List;
import java.util.stream.Stream;

/**
 * A way to run Java: a command that takes {@code -cp PATH CLASS ARGS}, under a name.
 *
 * @param kind the name of the tier that a sweep made this one from; else the same as the name
 * @param setting the option that the sweep added, or empty
 */
public record Tier(String name, List<String> command, String kind, String setting) {
  public static final String INTERPRETER = "interpreter";
  public static final String JIT = "jit";
  public static final String HOTSPOT = "hotspot";
  public static final String HOTSPOT_INTERPRETER = "hotspot-xint";

  /** Returns a tier that is no part of a sweep. */
  public static Tier of(String name, List<String> command) {
    return new Tier(name, command, name, "");
  }

  /** Returns the same JVM with one more option, as a tier of its own. */
  public Tier with(String option) {
    return new Tier(name + " " + option, commandWith(List.of(option)), kind, option);
  }

  /** Returns the command with arguments after it. */
  public List<String> commandWith(List<String> arguments) {
    return Stream.concat(command.stream(), arguments.stream()).toList();
  }
}
