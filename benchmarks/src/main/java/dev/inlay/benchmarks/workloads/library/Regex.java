package dev.inlay.benchmarks.workloads.library;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import dev.inlay.benchmarks.workloads.Inputs;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks log lines apart with regular expressions. */
public final class Regex implements Workload {
  private static final Pattern REQUEST =
      Pattern.compile("(\\d{1,3}(?:\\.\\d{1,3}){3}) (GET|POST) /([a-z]+)\\?id=(\\d+)");
  private static final Pattern VOWELS = Pattern.compile("[aeiou]+");

  private final String log;

  /** Writes the log. */
  public Regex() {
    StringBuilder text = new StringBuilder();
    int id = 0;
    for (String page : Inputs.words(800)) {
      text.append("10.0.").append(id % 256).append(".7 ").append(id % 5 == 0 ? "PUT" : "GET");
      text.append(" /").append(page).append("?id=").append(id += 37).append(" 200 ok\n");
    }
    log = text.toString();
  }

  @Override
  public long run() {
    long checksum = 0;
    Matcher matcher = REQUEST.matcher(log);
    while (matcher.find()) {
      checksum = Checksum.mix(checksum, Integer.parseInt(matcher.group(4)));
      checksum += VOWELS.matcher(matcher.group(3)).replaceAll("_").hashCode();
    }
    return checksum;
  }
}
