package dev.inlay.benchmarks.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A titled grid of text, with so many columns of names and then those of figures. */
public record Table(String title, int names, List<String> header, List<List<String>> rows) {
  /** Returns the table in aligned columns, for a terminal. */
  public String text() {
    List<List<String>> lines = new ArrayList<>(rows);
    lines.add(0, header);
    int[] widths = new int[header.size()];
    for (List<String> line : lines) {
      Arrays.setAll(widths, column -> Math.max(widths[column], line.get(column).length()));
    }
    StringBuilder text = new StringBuilder(title).append('\n');
    for (List<String> line : lines) {
      for (int column = 0; column < widths.length; column++) {
        String format = (column < names ? "%-" : "%") + (widths[column] + 2) + "s";
        text.append(format.formatted(line.get(column)));
      }
      text.append('\n');
    }
    return text.toString();
  }

  String markdown() {
    return "### %s\n\n%s|%s\n%s"
        .formatted(
            title,
            markdownRow(header),
            "---|".repeat(names) + "--:|".repeat(header.size() - names),
            rows.stream().map(Table::markdownRow).collect(Collectors.joining()));
  }

  static String escapeMarkdown(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&~$!]", "\\\\$0").replaceAll("\\R", " ");
  }

  private static String markdownRow(List<String> cells) {
    return cells.stream()
        .map(Table::escapeMarkdown)
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
