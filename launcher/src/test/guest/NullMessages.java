// javac: -g:source,lines
// modes: int comp
import java.util.List;
import java.util.function.Function;
import support.Show;

/** The messages of NullPointerExceptions, in code that has no table of local variables. */
public class NullMessages {
  static NullMessages nothing;
  static int[] indices = {0};
  static boolean flag = true;

  NullMessages next;
  NullMessages[][] table = new NullMessages[300][1];
  long wide;

  static NullMessages none(String[] texts, Object object, StringBuilder builder, List<?> list) {
    return null;
  }

  static int zero() {
    return 0;
  }

  long parameters(long first, NullMessages second, boolean overwrite) {
    if (overwrite) {
      return second.wide;
    }
    second = next;
    return second.wide = first;
  }

  Object ownField() {
    return next.next;
  }

  static Object inHandler(Object parameter) {
    parameter = null;
    try {
      throw new IllegalStateException();
    } catch (IllegalStateException e) {
      return parameter.toString();
    }
  }

  static Object inLoop(String parameter) {
    for (int i = 0; i < 2; i++) {
      parameter.length();
      parameter = null;
    }
    return null;
  }

  static Object afterSwitch(String parameter, int key) {
    switch (key) {
      case 1:
        parameter = "one";
        break;
      case 2:
        return parameter.charAt(0);
      default:
    }
    return parameter.isEmpty();
  }

  static Object lock(Object monitor) {
    synchronized (monitor) {
      return null;
    }
  }

  static Object raise(RuntimeException exception) {
    throw exception;
  }

  static void actions(
      int[] i, long[] l, float[] f, double[] d, Object[] o, byte[] b, char[] c, short[] s) {
    List<Show.Value> actions =
        List.of(
            () -> i[0],
            () -> l[0],
            () -> f[0],
            () -> d[0],
            () -> o[0],
            () -> b[0],
            () -> c[0],
            () -> s[0],
            () -> i[0] = 1,
            () -> l[0] = 1,
            () -> f[0] = 1,
            () -> d[0] = 1,
            () -> o[0] = 1,
            () -> b[0] = 1,
            () -> c[0] = 1,
            () -> s[0] = 1,
            () -> l[0]++,
            () -> i.length,
            () -> i.clone(),
            () -> lock(o),
            () -> raise(null));
    actions.forEach(action -> Show.value("action", action));
  }

  static void causes(NullMessages ring, NullMessages one) {
    List<Show.Value> causes =
        List.of(
            () -> nothing.wide,
            () -> ((NullMessages) null).wide,
            () -> none(null, null, null, null).next,
            () -> one.ownField(),
            () -> one.parameters(1, null, true),
            () -> one.parameters(1, null, false),
            () -> inHandler(""),
            () -> inLoop(""),
            () -> afterSwitch(null, 2),
            () -> afterSwitch(null, 3),
            () -> one.table[5][0].wide,
            () -> one.table[100][zero()].wide,
            () -> one.table[299][indices[indices[zero()]]].wide,
            () -> one.table[zero() + 1][0].wide,
            () -> (flag ? one : ring).table[0][0].wide,
            () -> (flag ? one.table : null)[0][0].wide,
            () -> (flag ? nothing : one).wide,
            () -> ring.next.next.next.next.next.table[0][0].wide,
            () -> ring.next.next.table[0][0].wide,
            () -> new NullMessages().next.wide += 2,
            () -> {
              double unused = 0;
              List<String> local = null;
              return local.set((int) unused, "");
            });
    causes.forEach(cause -> Show.value("cause", cause));
  }

  public static void main(String[] arguments) {
    actions(null, null, null, null, null, null, null, null);
    NullMessages ring = new NullMessages();
    ring.next = ring;
    causes(ring, new NullMessages());
    Function<String, Integer> length = String::length;
    Show.value("hidden frame", () -> length.apply(null));
    Show.value("constructed", NullPointerException::new);
    Show.value("constructed", () -> new NullPointerException());
    Show.value("reflected", () -> NullPointerException.class.getConstructor().newInstance());
    Show.value("named variable of the library", () -> new StringBuilder((String) null));
  }
}
