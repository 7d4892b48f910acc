import java.util.Arrays;

/** Loops over arrays in every direction and with every kind of end, also empty and failing ones. */
public class CountedLoops {
  interface Loop {
    int run(int[] values, byte[] bytes, int from, int to, int shift);
  }

  static int up(int[] values, byte[] bytes, int from, int to, int shift) {
    int i = from;
    for (; i < to; i++) {
      values[i + shift] += values[i + shift - 1] + bytes[i + shift + 2] + i;
    }
    return i;
  }

  static int upToAndIncluding(int[] values, byte[] bytes, int from, int to, int shift) {
    int i = from;
    for (; to >= i; i++) {
      bytes[i + shift] ^= (byte) 0x5a;
      if ((i & 3) == 1) {
        values[i + shift + 3] = i;
      }
    }
    return i;
  }

  static int down(int[] values, byte[] bytes, int from, int to, int shift) {
    int i = to;
    for (; i > from; i--) {
      values[shift + i] = values[shift + i + 1] * 3 - bytes[i + shift - 1];
    }
    return i;
  }

  static int downToAndIncluding(int[] values, byte[] bytes, int from, int to, int shift) {
    int sum = 0;
    for (int i = to + shift; i >= from + shift; i -= 3) {
      sum = 31 * sum + values[i] + bytes[i]++;
    }
    return sum;
  }

  static int inSteps(int[] values, byte[] bytes, int from, int to, int shift) {
    int i = from + shift;
    for (int end = to + shift; i < end; i += 5) {
      if (values[i] % 61 == 0) {
        break;
      }
      values[i] = values[i] * 7 + 1;
    }
    return i;
  }

  static int oneArray(int[] values, byte[] bytes, int from, int to, int shift) {
    for (int i = from; i < to; i++) {
      values[i + shift] = values[i + shift + 2] * 5 + 1;
    }
    for (int i = from; i < to; i++) {
      values[i + shift + 2] = values[i + shift] ^ 9;
    }
    return 0;
  }

  static void run(String label, Loop loop) {
    int[] values = new int[300];
    byte[] bytes = new byte[300];
    Arrays.setAll(values, i -> i * 37 + 1);
    long digest = 0;
    for (int round = 0; round < 24_000; round++) {
      // Only the last rounds leave the arrays, or count from near the end of the ints.
      boolean late = round > 23_000;
      int shift = late && round % 5 == 0 ? Integer.MIN_VALUE + 100 : round % 3 * 1000;
      int from = 1 + round % 7 - (late ? 3 : 0) - shift;
      int to = round * 13 % (late ? 310 : 290) - shift;
      try {
        digest = 31 * digest + loop.run(values, bytes, from, to, shift);
      } catch (ArrayIndexOutOfBoundsException e) {
        digest = 31 * digest + 1;
      }
    }
    System.out.println(
        label + ": " + digest + " " + Arrays.hashCode(values) + " " + Arrays.hashCode(bytes));
  }

  public static void main(String[] arguments) {
    run("up", CountedLoops::up);
    run("up to and including", CountedLoops::upToAndIncluding);
    run("down", CountedLoops::down);
    run("down to and including", CountedLoops::downToAndIncluding);
    run("in steps", CountedLoops::inSteps);
    run("one array", CountedLoops::oneArray);
  }
}
