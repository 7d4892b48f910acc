package support;

import java.lang.reflect.Array;

/**
 * The base of a random program: runs its rounds and prints a digest of all that it saw. With {@code
 * -Dtrace=true} it also prints each value with its line, so that diff finds the first wrong one.
 */
public abstract class Rounds {
  /** The generator's choices of when behaviour changes rest on this number. */
  private static final int ROUNDS = 60;

  private static final int DEPTH = 3;
  private static final boolean TRACE = Boolean.getBoolean("trace");

  protected static int round;
  private static long digest;

  /** Runs the programs with these class names. */
  public static void main(String[] names) throws ReflectiveOperationException {
    for (String name : names) {
      ((Rounds) Class.forName(name).getConstructor().newInstance()).run();
    }
  }

  protected abstract void step();

  protected abstract void seeState();

  protected final void run() {
    digest = 0;
    for (round = 0; round < ROUNDS; round++) {
      try {
        step();
      } catch (RuntimeException | LinkageError thrown) {
        seeThrown(thrown);
      }
      if (round % 10 == 9) {
        seeState();
      }
    }
    System.out.println(getClass().getName().concat(" ").concat(Long.toHexString(digest)));
  }

  protected static void see(long value) {
    digest = (digest ^ value ^ (digest >>> 29)) * 0x9E3779B97F4A7C15L + 1;
    if (TRACE) {
      trace(value);
    }
  }

  protected static void see(double value) {
    see(Double.doubleToLongBits(value));
  }

  protected static void see(boolean value) {
    see(value ? 1L : 0L);
  }

  protected static void see(Object value) {
    see(contents(value, DEPTH));
  }

  /** Passes a value through, to show the order of evaluation. */
  protected static int seen(int value) {
    see((long) value);
    return value;
  }

  private static long contents(Object value, int depth) {
    if (value == null || depth == 0) {
      return value == null ? 0 : 1;
    }
    if (value instanceof Box box) {
      long small = (box.booleanValue ? 3 : 5) + 7L * box.byteValue + 11L * box.charValue;
      long whole = 13L * box.shortValue + 17L * box.intValue + 19 * box.longValue + box.shared;
      long real = 23L * Float.hashCode(box.floatValue) + 29L * Double.hashCode(box.doubleValue);
      long linked = 31 * contents(box.next, depth - 1) + 37 * contents(box.item, depth - 1);
      return small + whole + real + linked;
    }
    if (value instanceof Pair pair) {
      return pair.number() * 41 + contents(pair.box(), depth - 1);
    }
    if (!value.getClass().isArray()) {
      // A lambda has only an identity; every other class here hashes its contents.
      return value.getClass().isSynthetic() ? 3 : value.hashCode();
    }
    long sum = 2;
    for (int i = 0; i < Array.getLength(value); i++) {
      sum = sum * 43 + contents(Array.get(value, i), depth - 1);
    }
    return sum;
  }

  protected static void seeThrown(Throwable thrown) {
    if (TRACE) {
      System.out.println(thrown);
    }
    see(thrown.getClass().getName());
    see(thrown.getMessage());
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (frame.getMethodName().equals("run")) {
        break;
      }
      // HotSpot's own tiers disagree on whether a native intrinsic has a frame.
      if (!frame.isNativeMethod()) {
        see(frame.getMethodName().hashCode() * 100_000L + frame.getLineNumber());
      }
    }
  }

  private static void trace(long value) {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (!frame.getMethodName().matches("trace|seen?")) {
        System.out.println("round " + round + " at " + frame + ": " + Long.toHexString(value));
        return;
      }
    }
  }
}
