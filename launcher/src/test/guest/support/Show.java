package support;

import java.util.Arrays;

/** Prints results and exceptions in a form that is the same on every correct JVM. */
public final class Show {
  /** Enough calls to pass the lowered compile threshold of the stress modes. */
  public static final int ROUNDS = 300;

  /** Code under test that has a result. */
  public interface Value {
    Object get() throws Throwable;
  }

  private Show() {}

  /** Prints the value, or the exception with its message. */
  public static void value(String label, Value value) {
    System.out.println(label + ": " + outcome(value, true));
  }

  /** Prints the value, or the exception's class alone, for messages that JVMs word differently. */
  public static void kind(String label, Value value) {
    System.out.println(label + ": " + outcome(value, false));
  }

  /** Like {@link #value}, but repeats until the code is hot, and prints each change of outcome. */
  public static void hot(String label, Value value) {
    repeat(label, value, true);
  }

  /** Like {@link #kind}, but repeats until the code is hot, and prints each change of outcome. */
  public static void hotKind(String label, Value value) {
    repeat(label, value, false);
  }

  private static void repeat(String label, Value value, boolean withMessage) {
    String last = null;
    for (int round = 0; round < ROUNDS; round++) {
      String outcome = outcome(value, withMessage);
      if (!outcome.equals(last)) {
        System.out.println(label + (round == 0 ? "" : " from round " + round) + ": " + outcome);
      }
      last = outcome;
    }
  }

  private static String outcome(Value value, boolean withMessage) {
    try {
      String list = Arrays.deepToString(new Object[] {value.get()});
      return list.substring(1, list.length() - 1);
    } catch (Throwable thrown) {
      StringBuilder text = new StringBuilder("throws ");
      text.append(withMessage ? thrown : thrown.getClass().getName());
      if (withMessage && thrown.getCause() != null) {
        text.append(" caused by ").append(thrown.getCause());
      }
      return text.toString();
    }
  }
}
