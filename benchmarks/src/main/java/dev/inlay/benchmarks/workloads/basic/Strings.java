package dev.inlay.benchmarks.workloads.basic;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.List;
import java.util.Locale;

/** Builds a text, then searches, cuts and compares it. */
public final class Strings implements Workload {
  private final List<String> words = Inputs.words(6000);

  @Override
  public long run() {
    StringBuilder builder = new StringBuilder();
    int number = 0;
    for (String word : words) {
      builder.append(word).append('=').append(number++).append(';');
    }
    String text = builder.toString();
    long checksum = text.hashCode();
    String previous = "";
    for (int start = 0; start < text.length(); start = text.indexOf(';', start) + 1) {
      String word = text.substring(start, text.indexOf('=', start));
      if (word.startsWith("ka") || word.equals(previous)) {
        checksum += word.toUpperCase(Locale.ROOT).hashCode();
      }
      checksum = Checksum.mix(checksum, word.compareTo(previous));
      previous = word;
    }
    return checksum;
  }
}
