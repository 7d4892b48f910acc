// options: -ea:CoreNatives$Asserting -ea:some.pkg... -Dgreeting=hello
import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.AccessController;
import java.security.PrivilegedAction;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import support.Show;

/** Copying, cloning, casts, strings, big numbers, stack traces and properties. */
@SuppressWarnings("removal")
public class CoreNatives {
  static final class Point implements Cloneable {
    long wide = -1L;
    byte narrow = 7;
    String name = "p";

    Point copy() throws CloneNotSupportedException {
      return (Point) clone();
    }
  }

  static final class Weak extends WeakReference<Object> implements Cloneable {
    Weak() {
      super(null);
    }

    Object copy() throws CloneNotSupportedException {
      return clone();
    }
  }

  static final class Asserting {}

  public static void main(String[] arguments) throws Exception {
    copyFailures();
    overlappingCopies();
    clones();
    casts();
    strings();
    bigNumbers();
    stacks();
    for (String key :
        "greeting java.home file.encoding os.arch user.language java.version".split(" ")) {
      Show.value(key, () -> System.getProperty(key));
    }
    Show.value("asserting", Asserting.class::desiredAssertionStatus);
    Show.value("not asserting", Point.class::desiredAssertionStatus);
    Show.value(
        "group",
        () -> Thread.currentThread() + " " + Thread.currentThread().getThreadGroup().getParent());
    Show.value("package", () -> String.class.getPackage() + " " + String.class.getModule());
    Show.kind(
        "library",
        () -> {
          System.loadLibrary("no-such-library");
          return null;
        });
    Show.value(
        "functions",
        () ->
            List.of(
                StrictMath.sin(1e22),
                StrictMath.pow(2.5, -7.3),
                Math.min(0.0, -0.0),
                Math.fma(0.1, 10, -1)));
  }

  static void copy(Object source, int from, Object target, int to, int length) {
    Show.value(
        "copy",
        () -> {
          System.arraycopy(source, from, target, to, length);
          return target;
        });
  }

  static void copyFailures() {
    copy("a", 0, new int[1], 0, 0);
    copy(new int[1], 0, "a", 0, 0);
    copy(new String[1], 0, "a", 0, 0);
    copy(new int[1], 0, new long[1], 0, 0);
    copy(new int[1], 0, new Object[1], 0, 0);
    copy(new Object[1], 0, new byte[1], 0, 0);
    copy(new int[1], 0, null, 0, 0);
    for (Object array : new Object[] {new char[3], new String[3]}) {
      copy(array, -1, array, 0, 1);
      copy(array, 0, array, -1, 1);
      copy(array, 0, array, 0, -1);
      copy(array, 2, array, 0, 2);
      copy(array, 0, array, Integer.MAX_VALUE, 2);
      copy(array, 3, array, 3, 0);
    }
    String[] strings = new String[3];
    copy(new Object[] {"a", 1, "c"}, 0, strings, 0, 3);
    Show.value("copied first", () -> strings);
    copy(new Integer[] {null, 1}, 0, strings, 0, 2);
    copy(new int[][] {{1}}, 0, new long[1][], 0, 1);
  }

  static void overlappingCopies() {
    int digest = 0;
    for (int length = 0; length <= 40; length++) {
      for (int to = 0; to <= 10; to++) {
        byte[] bytes = new byte[50];
        new Random(length).nextBytes(bytes);
        System.arraycopy(bytes, 5, bytes, to, length);
        digest = digest * 31 + Arrays.hashCode(bytes);
      }
    }
    System.out.println("overlapping: " + digest);
  }

  static void clones() {
    Show.hot(
        "instance",
        () -> {
          Point copy = new Point().copy();
          return copy.wide + " " + copy.narrow + " " + copy.name;
        });
    Show.hot("array", () -> new String[] {"a", null, "c"}.clone());
    Show.value("large array", () -> new long[300_000].clone().length);
    Show.value("not cloneable", () -> new CoreNatives().clone());
    Show.kind("reference", () -> new Weak().copy());
  }

  static void casts() {
    for (Object value : new Object[] {1, new int[0], new Point[0][], new java.sql.Date(0)}) {
      Show.value("to String", () -> ((String) value).length());
      Show.value("to Point", () -> ((Point) value).name);
    }
  }

  static void strings() {
    Random random = new Random(1);
    List<Object> results = new ArrayList<>();
    for (int round = 0; round < 400; round++) {
      String alphabet = List.of("ab", "ab\u00e9", "a\u00e9\u20ac").get(round % 3);
      char[] units = new char[random.nextInt(40)];
      for (int i = 0; i < units.length; i++) {
        units[i] = alphabet.charAt(random.nextInt(8) == 0 ? random.nextInt(alphabet.length()) : 0);
      }
      String text = new String(units);
      int cut = random.nextInt(units.length + 1);
      String other = text.substring(0, cut) + "b" + text.substring(Math.min(units.length, cut + 1));
      String tail = text.substring(cut);
      results.addAll(
          List.of(text, text.equals(other), text.compareTo(other), other.compareTo(tail)));
      results.addAll(List.of(text.indexOf('b', cut), text.indexOf(tail), text.indexOf("ab", cut)));
      results.addAll(
          List.of(
              text.indexOf('\u20ac', cut),
              text.indexOf('\u20e9'),
              text.indexOf(-1),
              text.indexOf("a\u20ac")));
      results.add(Arrays.mismatch(text.toCharArray(), other.toCharArray()));
      results.add(new StringBuilder(text).append('\u20ac').append(other).substring(1));
      for (var charset :
          List.of(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1, StandardCharsets.US_ASCII)) {
        results.add(new String(text.getBytes(charset), charset));
        results.add(charset.encode(java.nio.CharBuffer.wrap(units)));
      }
    }
    System.out.println("strings: " + results.hashCode());
    Show.value(
        "interned", () -> new String(new char[] {'\u20ac', '\ud800'}).intern() == "\u20ac\ud800");
  }

  static void bigNumbers() {
    Random random = new Random(2);
    int digest = 0;
    for (int bits = 33; bits < 2200; bits += 53) {
      BigInteger ones = BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
      for (BigInteger x : List.of(ones, new BigInteger(bits, random))) {
        BigInteger y = new BigInteger(1 + random.nextInt(bits), random);
        BigInteger power = y.modPow(BigInteger.valueOf(random.nextInt(1 << 20)), x.setBit(0));
        digest = digest * 31 + List.of(x.multiply(y), x.pow(2), power).hashCode();
      }
    }
    System.out.println("big numbers: " + digest);
  }

  static void stacks() throws Exception {
    PrivilegedAction<Object> trace = () -> new Throwable().getStackTrace();
    Object elements = AccessController.doPrivileged(trace);
    Show.value("trace", () -> elements);
    PrivilegedExceptionAction<Object> failing =
        () -> {
          throw new java.io.IOException("checked");
        };
    Show.value("privileged", () -> AccessController.doPrivileged(failing));
    Show.kind(
        "permission",
        () -> {
          AccessController.checkPermission(new RuntimePermission("anything"));
          return null;
        });
  }
}
