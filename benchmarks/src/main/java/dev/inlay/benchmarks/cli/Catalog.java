package dev.inlay.benchmarks.cli;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.results.BenchException;
import java.util.List;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The built-in workloads: the providers of {@link Workload}, in their listed order. */
final class Catalog {
  private static final Pattern QUICK = Pattern.compile("^(scimark|basic)\\.");
  private static final Pattern ALL_BUT_HOLDOUT = Pattern.compile("^(?!holdout\\.)");

  private Catalog() {}

  /** Returns the names that hold a match of the pattern, or the default set if there is none. */
  static List<String> select(@Nullable String pattern, boolean quick) {
    Pattern selector = pattern != null ? compile(pattern) : quick ? QUICK : ALL_BUT_HOLDOUT;
    List<String> names =
        ServiceLoader.load(Workload.class).stream()
            .map(provider -> provider.type().getName().substring(Workload.PACKAGE.length()))
            .filter(selector.asPredicate())
            .toList();
    if (names.isEmpty()) {
      throw new BenchException("no workload matches '" + pattern + "'; --list shows them");
    }
    return names;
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
