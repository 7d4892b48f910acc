import java.util.ArrayList;
import java.util.List;

/** A program for the tools to watch. */
public class Watched {
  record Point(int x, int y) {}

  static long twice(long value, String[] words) {
    long sum = value + value;
    return sum > 0 ? sum : words.length;
  }

  static void sink(int number, double fraction, Object object) {}

  static int helper(int value) {
    return value + 1;
  }

  static int feed(int value) {
    sink(value * 31, value / 7.0, new Point(value, value));
    return helper(value);
  }

  static int caught(int value) {
    try {
      return 10 / (value % 100);
    } catch (ArithmeticException e) {
      return 0;
    }
  }

  /** Its loop has no poll, so only the one before its return can show it to a sampler. */
  static int sum(int[] values) {
    int sum = 0;
    for (int value : values) {
      sum += value % 7;
    }
    return sum;
  }

  public static void main(String[] args) {
    List<Object> results = new ArrayList<>(List.of(twice(21, args)));
    int[] values = new int[20_000];
    int total = 0;
    for (int i = 0; i < 3000; i++) {
      total += feed(i) + caught(i) + (args.length > 0 ? sum(values) : 0);
    }
    results.add(total);
    System.out.println(results);
  }
}
