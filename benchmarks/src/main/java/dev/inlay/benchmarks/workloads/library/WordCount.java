package dev.inlay.benchmarks.workloads.library;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Splits lines into words and counts them in a map with string keys. */
public final class WordCount implements Workload {
  private final List<String> lines = new ArrayList<>();

  /** Sets ten words on a line. */
  public WordCount() {
    List<String> words = Inputs.words(10_000);
    for (int i = 0; i < words.size(); i += 10) {
      lines.add(String.join(" ", words.subList(i, i + 10)));
    }
  }

  @Override
  public long run() {
    Map<String, Integer> counts = new HashMap<>();
    for (String line : lines) {
      for (String word : line.split(" ", -1)) {
        counts.merge(word, 1, Integer::sum);
      }
    }
    return counts.hashCode();
  }
}
