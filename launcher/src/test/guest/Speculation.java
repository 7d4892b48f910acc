// options: --add-opens=java.base/java.lang.invoke=ALL-UNNAMED

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import support.Show;

/** What the compiler removes or guesses must not show, also once a guess turns out wrong. */
public final class Speculation {
  private static final int WARM = 30_000;
  private static final MutableCallSite SITE = new MutableCallSite(MethodType.methodType(int.class));
  private static final MethodHandle ASK = SITE.dynamicInvoker();
  private static final String[] NAMES = {"a", "b", "c"};
  private static Object escaped;

  private Speculation() {}

  /** The JDK's own way to call a handle checks no types, and a null has the bits of a zero. */
  private static final class IllTyped {
    static final MethodHandle CALL = link();

    static int publish(Object value) {
      escaped = value;
      return 1;
    }

    static MethodHandle link() {
      try {
        Field field = MethodHandles.Lookup.class.getDeclaredField("IMPL_LOOKUP");
        field.setAccessible(true);
        MethodHandles.Lookup trusted = (MethodHandles.Lookup) field.get(null);
        MethodHandle target =
            trusted.findStatic(
                IllTyped.class, "publish", MethodType.methodType(int.class, Object.class));
        return trusted
            .findVirtual(
                MethodHandle.class, "invokeBasic", MethodType.methodType(int.class, int.class))
            .bindTo(target);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }

    static int call(int zero) {
      try {
        return (int) CALL.invokeExact(zero);
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** Its lock is elided for as long as it does not escape. */
  private static final class Account {
    private int balance;

    synchronized int add(int amount, boolean publish) {
      balance += amount;
      if (publish) {
        escaped = this;
        return Thread.holdsLock(this) ? balance : -1;
      }
      return balance;
    }
  }

  private static int elidedLock(int amount, boolean publish) {
    Account account = new Account();
    account.add(1, false);
    return account.add(amount, publish);
  }

  private static int copyShifted(int[] from, int[] to, int start, int end, int shift) {
    int i = start;
    try {
      for (; i < end; i++) {
        to[i + shift] = from[i];
      }
    } catch (ArrayIndexOutOfBoundsException e) {
      return -i;
    }
    return i;
  }

  private static int sumDown(int[] values, int start, int end) {
    int sum = 0;
    for (int i = start; i >= end; i -= 2) {
      sum += values[i];
    }
    return sum;
  }

  private static int findBeforeTheEnd(int[] values, int wanted, int limit) {
    for (int i = 0; i <= limit; i++) {
      if (values[i] == wanted) {
        return i;
      }
    }
    return -1;
  }

  private static int fills(int from, int to) {
    byte[] bytes = new byte[700];
    char[] chars = new char[700];
    int[] ints = new int[700];
    long[] longs = new long[700];
    double[] doubles = new double[9];
    Arrays.fill(bytes, from, to, (byte) -to);
    Arrays.fill(chars, from, to, (char) -to);
    Arrays.fill(ints, from, to, -to);
    Arrays.fill(longs, from, to, -to * 0x100000001L);
    Arrays.fill(doubles, -0.0);
    return Arrays.deepHashCode(new Object[] {bytes, chars, ints, longs, doubles});
  }

  private static int copies(Object[] array, Class<?> type, int length) {
    return array.clone().length + Array.getLength(Array.newInstance(type, length));
  }

  private static int changesCopy(int index) {
    Object[] copy = NAMES.clone();
    copy[index] = index == 2 ? (Object) index : "changed";
    return Arrays.hashCode(copy) - NAMES[index].hashCode();
  }

  private static int lengthOf(Object array) {
    return Array.getLength(array);
  }

  private static long lastOf(long... values) {
    if (values[0] < 0) {
      escaped = values;
    }
    return values[1] / values[0];
  }

  private static long quotient(int divisor) {
    return lastOf(divisor, 1L << 33);
  }

  private static void warm(IntSupplier action) {
    int total = 0;
    for (int i = 0; i < WARM; i++) {
      total += action.getAsInt();
    }
    System.out.println(total);
  }

  private record Pair(Object first, int second) {}

  private static Object slowly(int divisor) {
    if (divisor < 0) {
      System.gc();
    }
    return "got " + 60 / divisor;
  }

  /** The outer pair is not allocated until its arguments are there. */
  private static Pair nested(int divisor, int rare) {
    return new Pair(new Pair(slowly(divisor), rare > 0 ? rare * 3 : divisor), 12 / (rare + 1));
  }

  private static int loopInArguments(int count) {
    return new Pair(
            null,
            switch (count) {
              default -> {
                int sum = 0;
                for (int i = 0; i < count; i++) {
                  sum += i;
                }
                yield sum;
              }
            })
        .second();
  }

  private static int rank(Object value) {
    return value instanceof CharSequence ? 1 : ((Comparable<?>) value) == null ? 2 : 3;
  }

  /** The boxes are never made, until the rare path wants them and their identities. */
  private static String boxes(int value, boolean rare) {
    Integer whole = value;
    Long wide = (long) value;
    Short half = (short) value;
    Character letter = (char) value;
    if (rare) {
      return List.of(
              whole == Integer.valueOf(value),
              wide == Long.valueOf(value),
              half == Short.valueOf((short) value),
              letter == Character.valueOf((char) value),
              whole,
              wide,
              half,
              (int) letter)
          .toString();
    }
    return whole + wide + half + letter == 0 ? "zero" : "other";
  }

  private static List<Object> escapingBoxes(int value) {
    return List.of(value, (long) value, (short) value, (int) Character.valueOf((char) value));
  }

  private static int bulk(int start, int end, int shift) {
    long[] longs = new long[90];
    byte[] bytes = new byte[90];
    for (int i = start; i < end; i++) {
      longs[i] = shift - 5L;
    }
    for (int i = start; i < end; i++) {
      bytes[i] = (byte) (end * 9);
    }
    bytes[40] = 1;
    for (int i = start; i < end; i++) {
      bytes[i + shift] = bytes[i];
    }
    return Arrays.hashCode(longs) * 31 + Arrays.hashCode(bytes);
  }

  private static final class Sheep implements Cloneable {
    byte age = -3;
    char tag = 0xfffe;
    Object mother;

    String twin(boolean escapes) {
      try {
        Sheep twin = (Sheep) clone();
        twin.age++;
        escaped = escapes ? twin : null;
        return twin.age + age + twin.tag == 0 ? "" : (String) twin.mother;
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }

  private static int ask() {
    try {
      return (int) ASK.invokeExact();
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
  }

  private static void changeTargets() throws InterruptedException {
    for (int answer = 0; answer < 3; answer++) {
      SITE.setTarget(MethodHandles.constant(int.class, answer));
      warm(Speculation::ask);
      System.out.println("target " + ask());
    }
    Thread spinner =
        new Thread(
            () -> {
              while (ask() == 2) {}
            });
    spinner.start();
    Thread.sleep(100);
    SITE.setTarget(MethodHandles.constant(int.class, 3));
    MutableCallSite.syncAll(new MutableCallSite[] {SITE});
    spinner.join();
  }

  public static void main(String[] args) throws InterruptedException {
    warm(() -> nested(5, 0).second() + loopInArguments(4));
    Show.value("deferred, collected", () -> nested(-5, 0));
    Show.value("deferred, new path", () -> nested(5, 2));
    Show.value("deferred, callee throws", () -> nested(0, 0));
    Show.value("deferred, argument throws", () -> nested(5, -1));
    Show.value("loop in arguments", () -> loopInArguments(9));

    warm(() -> rank(7));
    for (Object value : new Object[] {null, "text", 7L, new Object()}) {
      Show.kind("other class", () -> rank(value));
    }
    changeTargets();
    warm(() -> IllTyped.call(args.length));

    warm(() -> boxes(5, false).length() + boxes(5000, false).length() + escapingBoxes(300).size());
    for (int value : new int[] {-129, -128, 127, 128, 65536 + 3, Integer.MIN_VALUE}) {
      Show.value("boxes", () -> boxes(value, true) + escapingBoxes(value));
    }
    Sheep sheep = new Sheep();
    sheep.mother = "ewe";
    warm(() -> sheep.twin(false).length());
    Show.value(
        "twin", () -> sheep.twin(true) + ((Sheep) escaped).age + (int) ((Sheep) escaped).tag);
    warm(() -> bulk(5, 70, -2) + bulk(5, 9, 1));
    for (int[] range : new int[][] {{5, 70, -2}, {5, 70, 3}, {70, 5, 0}, {0, 90, 0}, {1, 80, 20}}) {
      Show.value("bulk", () -> bulk(range[0], range[1], range[2]));
    }

    warm(() -> elidedLock(2, false));
    Show.value("relocked", () -> elidedLock(5, true) + " " + Thread.holdsLock(escaped));

    warm(() -> (int) quotient(3));
    Show.value("rebuilt", () -> quotient(-2) + Arrays.toString((long[]) escaped));

    int[] from = {1, 2, 3, 4, 5, 6};
    int[] to = new int[6];
    warm(() -> copyShifted(from, to, 0, 3, 1));
    for (int shift : new int[] {3, -1, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
      Show.value("shifted", () -> copyShifted(from, to, 0, 5, shift) + Arrays.toString(to));
    }
    Show.value("empty", () -> copyShifted(null, null, 7, 7, -9));

    warm(() -> sumDown(from, 5, 0));
    Show.value("below", () -> sumDown(from, 5, -1));
    Show.value("short of the limit", () -> sumDown(from, 4, -1));
    Show.value("above", () -> sumDown(from, 6, 0));

    warm(() -> findBeforeTheEnd(from, 4, 5) + findBeforeTheEnd(from, 9, 5));
    warm(() -> findBeforeTheEnd(from, 4, Integer.MAX_VALUE));
    Show.value("past the end", () -> findBeforeTheEnd(from, 9, Integer.MAX_VALUE));

    int hash = 0;
    for (int i = 0; i < 1400; i++) {
      hash = hash * 31 + fills(i % 9, i % 9 + i % 690);
    }
    System.out.println(hash);
    Show.value("backwards", () -> fills(3, 2));
    Show.value("too long", () -> fills(3, 701));

    warm(() -> copies(args, String.class, 3));
    Show.value("large", () -> copies(new Object[1 << 18], long.class, 1 << 18));
    Show.value("negative", () -> copies(args, String.class, -1));
    Show.value("void", () -> copies(args, void.class, 1));

    warm(() -> changesCopy(0));
    NAMES[2] = "later";
    Show.value("a copy of a constant array", () -> changesCopy(1) + Arrays.toString(NAMES));
    Show.value("the copy's class", () -> changesCopy(2));
    Show.value("past the copy", () -> changesCopy(3));

    warm(() -> lengthOf(NAMES) + lengthOf(new long[0]));
    Show.value("length of bytes", () -> lengthOf(new byte[7]));
    Show.value("length of text", () -> lengthOf("text"));
    Show.value("length of null", () -> lengthOf(null));
  }
}
