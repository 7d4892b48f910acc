package dev.inlay.benchmarks.memory;

/** Seconds to build short lines, and from them documents of up to a few megabytes. */
final class StringBuilding extends Probe {
  @Override
  double measure() {
    long start = System.nanoTime();
    String[] recent = new String[16];
    for (int round = 0; round < 6000; round++) {
      StringBuilder document = new StringBuilder();
      for (int row = 0; row < 100 << round % 10; row++) {
        String line = "row " + row + " of part " + round;
        document.append(line).append(": ").append(line.length() * row).append('\n');
      }
      String text = document.toString();
      recent[round % recent.length] = text;
      checksum += text.length() + text.charAt(text.length() / 2);
    }
    checksum += recent[0].hashCode();
    return secondsSince(start);
  }
}
