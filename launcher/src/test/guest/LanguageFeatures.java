// arguments: plain -Dnot.an.option @not.a.file

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import support.Show;

/** What javac builds on invokedynamic: lambdas, string concatenation and records. */
public class LanguageFeatures {
  record Sample(byte small, long wide, double fraction, String name, List<Integer> items) {}

  enum Colour {
    RED,
    GREEN
  }

  static String concatenate(char c, int i, long l, float f, double d, boolean b, Object o) {
    return "\u0001" + c + "\u0002" + i + "\u0000" + l + "\u00e9" + f + d + b + o + "\u0001\u0002";
  }

  static String escaped(String text) {
    StringBuilder escaped = new StringBuilder();
    for (char c : text.toCharArray()) {
      escaped.append(c >= ' ' && c < 127 ? String.valueOf(c) : "<" + (int) c + ">");
    }
    return escaped.toString();
  }

  static LongBinaryOperator capturing(int i, long l, double d, String s) {
    return (a, b) -> a * i + b * l + (long) d + s.length();
  }

  static int switches(String word, Colour colour) {
    // The two words have the same hash code.
    int first =
        switch (word) {
          case "Aa" -> 1;
          case "BB" -> 2;
          default -> 3;
        };
    return switch (colour) {
      case RED -> first;
      case GREEN -> -first;
    };
  }

  public static void main(String[] arguments) {
    Show.value("arguments", () -> arguments);
    Show.hot("latin", () -> escaped(concatenate('\u0001', -1, 1L << 40, 1.5f, -0.0, true, null)));
    Show.hot("wide", () -> escaped(concatenate('\u20ac', 0, 0, 0, 1e21, false, "\ud83d\ude00")));
    Show.hot("capture", () -> capturing(2, 1L << 33, 7.9, "four").applyAsLong(3, 5));
    Supplier<StringBuilder> constructor = StringBuilder::new;
    Function<Integer, long[]> arrays = long[]::new;
    Function<String, Integer> length = String::length;
    Show.hot(
        "references", () -> constructor.get().append(length.andThen(arrays).apply("ab").length));
    Sample sample = new Sample((byte) -1, 1L << 35, Double.NaN, null, List.of(1, 2));
    Sample same = new Sample((byte) -1, 1L << 35, Double.NaN, null, List.of(1, 2));
    Show.hot("record", () -> sample + " " + sample.hashCode() + " " + sample.equals(same));
    Show.hot("switches", () -> switches("BB", Colour.GREEN) + switches("Aa", Colour.RED) * 10);
    Show.hot("interned", () -> new String("lit").concat("eral").intern() == "literal");
    Map<Integer, Long> counts =
        IntStream.range(0, 20_000)
            .filter(i -> i % 3 != 0)
            .boxed()
            .collect(Collectors.groupingBy(i -> i * i % 7, TreeMap::new, Collectors.counting()));
    System.out.println(String.format("%s %5.2f %x", counts, Math.PI, 255));
  }
}
