// modes: int mixed comp stress deopt

import java.io.Serializable;
import java.util.Arrays;
import support.Show;

/** Loads and stores of every type, array creation and copying, and type checks. */
public class ArraysAndFields {
  static long sharedLong;
  static volatile double sharedDouble;
  static Object sharedObject;

  boolean flag;
  byte small;
  char letter;
  short medium;
  int number;
  float single;
  volatile long big;
  double precise;
  Object next;

  static class Extended extends ArraysAndFields {
    byte small = 9;
    Object extra = "extra";
  }

  float single() {
    return single;
  }

  double precise() {
    return precise;
  }

  static String fields(ArraysAndFields o, int value) {
    o.flag = value < 0;
    o.small = (byte) value;
    o.letter = (char) value;
    o.medium = (short) value;
    o.number += value;
    o.single = value / 3f;
    sharedLong = o.big -= (long) value << 20;
    sharedDouble = o.precise = value / 7.0;
    sharedObject = o.next = new int[] {value};
    return Arrays.deepToString(
        new Object[] {
          o.flag,
          o.small,
          (int) o.letter,
          o.medium,
          o.number,
          o.single(),
          o.big,
          o.precise(),
          o.next,
          sharedLong,
          sharedDouble,
          sharedObject
        });
  }

  static Object[] elements(int length, int index, int value) {
    boolean[] booleans = new boolean[length];
    byte[] bytes = new byte[length];
    char[] chars = new char[length];
    short[] shorts = new short[length];
    int[] ints = new int[length];
    long[] longs = new long[length];
    float[] floats = new float[length];
    double[] doubles = new double[length];
    Object[] objects = new Object[length];
    booleans[index] ^= true;
    bytes[index] += value;
    chars[index] += value;
    shorts[index] += value;
    ints[index] += value;
    longs[index] -= (long) value << 32;
    floats[index] += value;
    doubles[index] += value;
    objects[index] = (int) chars[index];
    return new Object[] {booleans, bytes, shorts, ints, longs, floats, doubles, objects[index]};
  }

  static String typesOf(Object o) {
    boolean[] answers = {
      o instanceof Object,
      o instanceof Object[],
      o instanceof Object[][],
      o instanceof byte[],
      o instanceof boolean[],
      o instanceof int[][],
      o instanceof String[],
      o instanceof Cloneable,
      o instanceof Cloneable[],
      o instanceof Serializable,
      o instanceof Serializable[],
      o instanceof CharSequence,
      o instanceof CharSequence[],
      o instanceof Number
    };
    StringBuilder text = new StringBuilder();
    for (boolean answer : answers) {
      text.append(answer ? 'y' : '-');
    }
    return text.toString();
  }

  static Object store(Object[] array, int index, Object value) {
    return array[index] = value;
  }

  static Object grid(int rows, int columns) {
    return new int[rows][columns];
  }

  /** The exception, if any, and the destination as it is left. */
  static Object[] copy(Object from, int fromIndex, Object to, int toIndex, int length) {
    try {
      System.arraycopy(from, fromIndex, to, toIndex, length);
      return new Object[] {to};
    } catch (RuntimeException e) {
      return new Object[] {e, to};
    }
  }

  /** Stores up to the bad index stay done, whatever a compiler does with the loop's checks. */
  static int[] fillPastEnd(int from, int to, int step) {
    int[] array = new int[6];
    try {
      for (int i = from; i != to; i += step) {
        array[i] = i + 1;
      }
    } catch (ArrayIndexOutOfBoundsException e) {
      array[0] += 100;
    }
    return array;
  }

  static int aliased(int[] a, int[] b) {
    int before = a[0];
    b[0] = before + 1;
    return a[0] - before;
  }

  static void copies() {
    Show.hot("mixed elements", () -> copy(new Object[] {"a", 1, "c"}, 0, new String[3], 0, 3));
    Show.hot("other primitive", () -> copy(new int[1], 0, new long[1], 0, 1));
    Show.hot("primitive to objects", () -> copy(new int[1], 0, new Object[1], 0, 0));
    Show.hot("not an array", () -> copy("text", 0, new int[1], 0, 0));
    Show.hot("null source", () -> copy(null, 0, new int[1], 0, 0));
    int[][] ranges = {
      {0, 1, 3},
      {1, 0, 3},
      {4, 4, 0},
      {5, 0, 0},
      {-1, 0, 1},
      {0, 2, 3},
      {0, 0, -1},
      {1, 1, Integer.MAX_VALUE}
    };
    for (int[] range : ranges) {
      Show.hot(
          "overlap " + Arrays.toString(range),
          () -> {
            short[] shorts = {1, 2, 3, 4};
            String[] strings = {"a", "b", "c", "d"};
            return new Object[] {
              copy(shorts, range[0], shorts, range[1], range[2]),
              copy(strings, range[0], strings, range[1], range[2])
            };
          });
    }
    Show.hot("clone", () -> new Object[] {new long[] {1, -1}.clone(), new String[] {"s"}.clone()});
  }

  public static void main(String[] arguments) {
    Show.hot("fields", () -> fields(new ArraysAndFields(), -70000));
    Show.hot(
        "hidden field",
        () -> {
          Extended extended = new Extended();
          return fields(extended, 200) + extended.small + extended.extra;
        });
    Show.hot("null receiver", () -> fields(null, 0));
    for (int[] shape : new int[][] {{2, 1}, {2, 2}, {2, -1}, {0, 0}, {-1, 0}}) {
      Show.hot("elements", () -> elements(shape[0], shape[1], -40000));
    }
    Object[] samples = {
      null,
      "s",
      1,
      new byte[0],
      new boolean[0],
      new int[0][],
      new String[0],
      new String[0][0],
      new Object[0],
      new CharSequence[0]
    };
    for (Object sample : samples) {
      Show.hot("instanceof", () -> typesOf(sample));
      Show.hot("checkcast", () -> ((CharSequence) sample) == null);
      Show.hotKind("array checkcast", () -> ((CharSequence[]) sample).length);
      Show.hotKind("store", () -> store(new Serializable[1], 0, sample) == sample);
    }
    Show.hot("wrong element", () -> store(new String[1], 0, 1));
    Show.hot("index before type", () -> store(new String[1], 1, 1));
    Show.hot("null before index", () -> store(null, -1, 1));
    for (int[] shape : new int[][] {{2, 3}, {0, 3}, {0, -1}, {-2, 1}}) {
      Show.hot("grid", () -> grid(shape[0], shape[1]));
    }
    Show.hot("partial dimensions", () -> new String[2][1][]);
    for (int[] loop : new int[][] {{0, 6, 1}, {0, 9, 1}, {5, -3, -1}, {1, 0, Integer.MAX_VALUE}}) {
      Show.hot("fill", () -> fillPastEnd(loop[0], loop[1], loop[2]));
    }
    int[] shared = new int[1];
    Show.hot("distinct", () -> aliased(shared, new int[1]));
    Show.hot("aliased", () -> aliased(shared, shared));
    copies();
  }
}
