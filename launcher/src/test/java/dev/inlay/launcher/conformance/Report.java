package dev.inlay.launcher.conformance;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The verdict on each test, and the table that sums them by folder. */
final class Report {
  /** What became of a test. The first two are the tests that count. */
  enum Verdict {
    PASSED,
    FAILED,
    EXCLUDED,
    FAILS_ON_HOTSPOT,
    NOT_RUN
  }

  private record Line(Verdict verdict, String test, String cause) {
    @Override
    public String toString() {
      return verdict + "\t" + test + "\t" + cause;
    }
  }

  private final Map<String, List<Line>> folders = new LinkedHashMap<>();

  void add(String folder, String test, Verdict verdict, String cause) {
    folders
        .computeIfAbsent(folder, unused -> new ArrayList<>())
        .add(new Line(verdict, test, cause));
  }

  /** A line for each test with one of the verdicts. */
  List<String> lines(Verdict... verdicts) {
    return folders.values().stream()
        .flatMap(List::stream)
        .filter(line -> List.of(verdicts).contains(line.verdict))
        .map(Line::toString)
        .toList();
  }

  String table() {
    StringBuilder table = new StringBuilder();
    table.append(
        "| Folder | Pass rate | Passed | Failed | Excluded | Fail on HotSpot | Not run |\n");
    table.append("|---|--:|--:|--:|--:|--:|--:|\n");
    folders.forEach(
        (folder, lines) -> {
          long passed = count(lines, Verdict.PASSED);
          long counted = passed + count(lines, Verdict.FAILED);
          String rate =
              counted == 0 ? "" : String.format(Locale.ROOT, "%.1f%%", 100.0 * passed / counted);
          table.append("| ").append(folder).append(" | ").append(rate);
          for (Verdict verdict : Verdict.values()) {
            table.append(" | ").append(count(lines, verdict));
          }
          table.append(" |\n");
        });
    return table.toString();
  }

  private static long count(List<Line> lines, Verdict verdict) {
    return lines.stream().filter(line -> line.verdict == verdict).count();
  }
}
