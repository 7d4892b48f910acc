package dev.inlay.benchmarks.cli;

import java.util.List;

/** A user's code, which behaves as the property "mood" says. */
public final class Samples {
  private static final String MOOD = System.getProperty("mood", "");

  private int calls;

  public static void main(String[] args) {
    System.out.println(List.of(args) + MOOD);
    System.exit(args.length == 2 ? 0 : 3);
  }

  Object answer() throws InterruptedException {
    System.out.println("inlay-bench-checksum:noise");
    switch (MOOD) {
      case "throws" -> throw new IllegalStateException("=<b>\"no\"</b>");
      case "exits" -> System.exit(7);
      case "hangs" -> Thread.sleep(Long.MAX_VALUE);
      case "drifts" -> calls++;
      case "lies" -> calls = -1;
      default -> calls = 0;
    }
    return new int[] {calls};
  }

  static int[] fill() {
    int[] values = new int[10_000];
    for (int i = 0; i < values.length; i++) {
      values[i] = i;
    }
    return values;
  }
}
