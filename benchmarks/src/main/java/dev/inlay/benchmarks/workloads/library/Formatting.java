package dev.inlay.benchmarks.workloads.library;

import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.List;
import java.util.Locale;

/** Turns numbers into text and back, by concatenation and by format strings. */
public final class Formatting implements Workload {
  private final List<String> names = Inputs.words(2000);

  @Override
  public long run() {
    long checksum = 0;
    for (int i = 0; i < names.size(); i++) {
      String line = names.get(i) + ":" + i + "/" + (i * 1_000_003L) + '!';
      checksum +=
          line.hashCode() + Long.parseLong(line, line.indexOf('/') + 1, line.length() - 1, 10);
      if (i % 8 == 0) {
        checksum += String.format(Locale.ROOT, "%-12s %6d %.2f", line, i, i / 8.0).hashCode();
      }
    }
    return checksum;
  }
}
