package dev.inlay.launcher.random;

import java.util.List;
import java.util.Random;

/** The generator's only source of chance. {@link Random} is the same on every JDK. */
final class Dice {
  /** As many as support.Rounds runs. */
  static final int ROUNDS = 60;

  private final Random random;
  private int names;

  Dice(long seed) {
    // Neighbouring seeds would start Random on nearly the same first number.
    random = new Random(seed * 0x9E3779B97F4A7C15L >>> 16);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  int between(int least, int most) {
    return least + below(most - least + 1);
  }

  long bits() {
    return random.nextLong();
  }

  boolean oneIn(int odds) {
    return below(odds) == 0;
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** Picks one of the words that spaces separate. */
  String word(String words) {
    return pick(List.of(words.split(" ")));
  }

  String freshName(String prefix) {
    return prefix + names++;
  }

  /** Returns a condition that is false while the program warms up, and true in a few rounds. */
  String rarely() {
    int first = between(ROUNDS / 3, ROUNDS - 1);
    return oneIn(3)
        ? "(round >= " + first + " && round % " + between(2, 7) + " == 0)"
        : "(round == " + first + ")";
  }

  /** Returns a condition that turns true for good after the warm-up. */
  String later() {
    return "(round > " + between(ROUNDS / 3, ROUNDS - 5) + ")";
  }
}
