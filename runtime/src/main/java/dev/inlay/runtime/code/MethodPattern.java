package dev.inlay.runtime.code;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Picks methods by a piece of their full name, {@code java.util.List.size()I}. A {@code *} stands
 * for any text, and {@code ::} or {@code #} may be written for the dot before the method's name.
 */
public final class MethodPattern {
  private final String text;
  private final Pattern pattern;
  private volatile boolean matched;

  public MethodPattern(String text) {
    this.text = text;
    this.pattern = Pattern.compile(regexOf(text.replace("::", ".").replace('#', '.')));
  }

  public boolean matches(String name) {
    boolean found = pattern.matcher(name).find();
    if (found) {
      matched = true;
    }
    return found;
  }

  /** Whether any name has matched, so that a slip in the pattern can be pointed out. */
  public boolean hasMatched() {
    return matched;
  }

  static String regexOf(String wildcards) {
    return Arrays.stream(wildcards.split("\\*+", -1))
        .map(Pattern::quote)
        .collect(Collectors.joining(".*"));
  }

  @Override
  public String toString() {
    return text;
  }
}
