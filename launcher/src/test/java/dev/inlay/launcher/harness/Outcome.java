package dev.inlay.launcher.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;

/** All that a finished process shows to its user. */
public record Outcome(int exitCode, String output, String errors) {
  /** Fails at the first line that differs, with the other stream for context. */
  public void assertSameAs(Outcome expected) {
    List<String> wanted = expected.output.lines().toList();
    List<String> got = output.lines().toList();
    for (int i = 0; i < Math.max(wanted.size(), got.size()); i++) {
      assertEquals(
          i < wanted.size() ? wanted.get(i) : null,
          i < got.size() ? got.get(i) : null,
          "line " + (i + 1) + " of the output; standard error was [" + errors + "]");
    }
    assertEquals(expected, this);
  }
}
