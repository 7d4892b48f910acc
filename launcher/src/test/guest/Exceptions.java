// modes: int mixed comp stress deopt

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import support.Show;

/** Handlers, the state that they see, stack traces, stack overflow and an uncaught exception. */
public class Exceptions {
  static final Object LOCK = new Object();
  static int depth;

  static int check(int value) {
    if (value % 97 == 96) {
      throw new IllegalStateException("bad " + value);
    }
    return value;
  }

  /** The throw is rare, so a compiled loop has not seen it at first. */
  static String localsAtThrow(int count) {
    int assigned = -1;
    long wide = 0;
    double fraction = 0;
    String reference = "";
    long seen = 0;
    for (int i = 0; i < count; i++) {
      try {
        wide += i;
        fraction += 0.25;
        assigned = check(i);
        reference = i % 2 == 0 ? "even" : "odd";
      } catch (IllegalStateException e) {
        seen = seen * 31 + assigned + wide + (long) fraction + reference.length();
      }
    }
    return seen + " " + assigned;
  }

  @SuppressWarnings("finally")
  static int nested(int value, StringBuilder log) {
    try {
      try {
        synchronized (LOCK) {
          return 10 / value + check(value);
        }
      } catch (ArithmeticException | ClassCastException e) {
        log.append("inner ").append(Thread.holdsLock(LOCK));
        throw new UnsupportedOperationException(e);
      } finally {
        log.append(" finally");
      }
    } catch (UnsupportedOperationException e) {
      return -1;
    } finally {
      if (value == 2) {
        return -2;
      }
    }
  }

  static synchronized int lockedCheck(int value) {
    return check(value);
  }

  static int descend(int levels, int[] array) {
    return levels == 0 ? array[0] : 1 + passThrough(levels - 1, array);
  }

  static int passThrough(int levels, int[] array) {
    return descend(levels, array);
  }

  /** The top frames in full, and a digest of all of this class's own. */
  static String trace(int levels, int[] array) {
    try {
      return String.valueOf(descend(levels, array));
    } catch (RuntimeException e) {
      StackTraceElement[] frames = e.getStackTrace();
      int digest = 0;
      for (StackTraceElement frame : frames) {
        digest = digest * 31 + frame.getMethodName().hashCode() + frame.getLineNumber();
      }
      return e + " " + frames.length + " " + digest + Arrays.asList(frames).subList(0, 3);
    }
  }

  static void overflow() {
    depth++;
    synchronized (LOCK) {
      overflow();
    }
  }

  static String recoverFromOverflow() {
    depth = 0;
    try {
      overflow();
      return "returned";
    } catch (StackOverflowError e) {
      return (depth > 2000) + " " + Thread.holdsLock(LOCK) + " " + e.getStackTrace().length;
    }
  }

  static Object throwIt(Throwable thrown) throws Throwable {
    throw thrown;
  }

  public static void main(String[] arguments) throws Exception {
    Show.value("locals", () -> localsAtThrow(50_000));
    for (int value : new int[] {1, 0, 2, 96}) {
      Show.hot(
          "nested " + value,
          () -> {
            StringBuilder log = new StringBuilder();
            return nested(value, log) + " " + log;
          });
    }
    Show.hot("locked", () -> lockedCheck(1));
    Show.hot("locked", () -> lockedCheck(96));
    Show.value("still locked", () -> Thread.holdsLock(Exceptions.class));
    Show.hot("no trace", () -> trace(3, new int[1]));
    Show.hot("bounds trace", () -> trace(3, new int[0]));
    Show.hot("null trace", () -> trace(20, null));
    Show.value("longest trace", () -> trace(600, null));
    Show.hot("throw null", () -> throwIt(null));
    for (int round = 0; round < 3; round++) {
      Show.value("overflow", Exceptions::recoverFromOverflow);
    }
    Method check = Exceptions.class.getDeclaredMethod("check", int.class);
    Show.hot("reflection", () -> check.invoke(null, 96));
    try {
      check.invoke(null, 96);
    } catch (InvocationTargetException e) {
      IllegalArgumentException uncaught = new IllegalArgumentException("the end", e.getCause());
      e.getCause().setStackTrace(Arrays.copyOf(e.getCause().getStackTrace(), 1));
      uncaught.addSuppressed(new Error("suppressed"));
      throw uncaught;
    }
  }
}
