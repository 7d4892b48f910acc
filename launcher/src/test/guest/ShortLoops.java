// modes: int mixed comp stress deopt

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntFunction;
import support.Show;

/** A loop over a short new array is unrolled and the array removed, which must not show. */
public final class ShortLoops {
  private static final int WARM = 20_000;
  private static Object escaped;

  private ShortLoops() {}

  private static int divided(int... divisors) {
    int result = 1 << 20;
    for (int divisor : divisors) {
      result /= divisor;
    }
    return result;
  }

  private static int skipping(int... values) {
    int sum = 0;
    for (int i = 0; i < values.length; i++) {
      if (values[i] < 0) {
        break;
      } else if (values[i] == 0) {
        i++;
        continue;
      }
      sum = sum * 31 + values[i];
    }
    return sum;
  }

  /** It takes more passes than the array has elements. */
  private static int lingering(int... values) {
    int passes = 0;
    for (int i = 0; i < values.length; passes++) {
      if (--values[i] < 0) {
        i++;
      }
    }
    return passes;
  }

  /** The elements that it reads are not always those that its caller gave. */
  private static int replacing(int index, Object... values) {
    int sum = 0;
    for (int i = 0; i < values.length; i++) {
      values[index] = "replaced";
      sum += values[i].hashCode();
    }
    return sum;
  }

  private static boolean leaking(Object sought, Object... values) {
    for (Object value : values) {
      if (value == sought) {
        escaped = values;
        return true;
      }
    }
    return false;
  }

  private static int nested(int limit) {
    int found = 0;
    rows:
    for (int row = 0; row < 3; row++) {
      for (int value : new int[] {row, limit, row * limit}) {
        if (value > 4) {
          continue rows;
        }
        found += value;
      }
    }
    return found;
  }

  /** Warms up on 2, and then tries what the compiler has not seen. */
  private static void show(String label, IntFunction<Object> function) {
    for (int i = 0; i < WARM; i++) {
      function.apply(2);
    }
    for (int value : new int[] {2, 1, 0, -1, 20, 2}) {
      Show.value(label + " " + value, () -> function.apply(value));
    }
  }

  public static void main(String[] args) {
    show("divided", n -> divided(3, n, 5) + divided());
    show("skipping", n -> skipping(7, n, 9, 11));
    show("lingering", n -> lingering(n, 1));
    show("replacing", n -> replacing(n, "a", n, 1L));
    show("hash", n -> Objects.hash(n, n > 0 ? "text" : null, n * 1000L, 0.5, 'c'));
    show("leaking", n -> leaking(1, n * 500, n, "c") ? Arrays.toString((Object[]) escaped) : "no");
    show("nested", ShortLoops::nested);
  }
}
