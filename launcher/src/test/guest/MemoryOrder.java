// modes: int mixed
// options: -Xmx32m -Xbatch -XX:CompileThreshold=1000
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import support.Race;

/** Litmus tests of the memory model (JLS 17.4 to 17.7). */
public class MemoryOrder {
  static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
  static final VarHandle BYTES = MethodHandles.arrayElementVarHandle(byte[].class);

  static class State {
    volatile int x;
    volatile int y;
    volatile long wide;
    volatile Object flag;
    int data;
    int r1;
    int r2;
    Object shared;
    boolean wrong;
    byte byte1;
    byte byte2;
    boolean boolean1;
    boolean boolean2;
    char char1;
    short short2;
    final int[] ints = new int[2];
    final byte[] bytes = new byte[8];
    final char[] chars = new char[4];
  }

  static class Frozen implements Cloneable {
    final long number;
    final int[] numbers;
    Object loose;

    Frozen(int seed) {
      number = seed;
      numbers = new int[] {seed, seed};
      loose = "loose";
    }

    Frozen copy() {
      try {
        return (Frozen) clone();
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }

  static void test(String name, Consumer<State> one, Consumer<State> two, Predicate<State> allowed)
      throws InterruptedException {
    new Race<>(State::new, List.of(one, two)).run(name, 40, 500, allowed);
  }

  static void ordering() throws InterruptedException {
    test(
        "store buffering",
        s -> {
          s.x = 1;
          s.r1 = s.y;
        },
        s -> {
          s.y = 1;
          s.r2 = s.x;
        },
        s -> s.r1 + s.r2 > 0);
    test(
        "store buffering, handles",
        s -> {
          INTS.setVolatile(s.ints, 0, 1);
          s.r1 = (int) INTS.getVolatile(s.ints, 1);
        },
        s -> {
          s.ints[1] = 1;
          VarHandle.fullFence();
          s.r2 = s.ints[0];
        },
        s -> s.r1 + s.r2 > 0);
    // The first read must not stand in for the one after the flag.
    test(
        "message passing",
        s -> {
          s.data = 1;
          s.flag = s;
        },
        s -> {
          s.r2 = s.data;
          s.wrong = s.flag != null && s.data == 0;
        },
        s -> !s.wrong);
    test(
        "message passing, release and acquire",
        s -> {
          s.data = 1;
          INTS.setRelease(s.ints, 0, 1);
        },
        s -> {
          s.r2 = s.data;
          s.wrong = (int) INTS.getAcquire(s.ints, 0) == 1 && s.data == 0;
        },
        s -> !s.wrong);
    test("coherence", s -> s.x = 1, s -> s.wrong = s.x > s.x, s -> !s.wrong);
    test("whole longs", s -> s.wide = -1, s -> s.r1 = Long.bitCount(s.wide), s -> s.r1 % 64 == 0);
    Consumer<State> increment =
        s -> {
          synchronized (s) {
            s.data++;
          }
        };
    test("monitors", increment, increment, s -> s.data == 2);
    test(
        "identity hashes",
        s -> s.r1 = s.hashCode(),
        s -> {
          synchronized (s) {
            s.r2 = s.hashCode();
          }
        },
        s -> s.r1 == s.r2 && s.r1 == s.hashCode());
  }

  static boolean isWhole(Object seen) {
    if (seen instanceof Frozen frozen) {
      return frozen.number == 7
          && frozen.numbers[1] == 7
          && (frozen.loose == null || frozen.loose.equals("loose"));
    } else if (seen instanceof long[] longs) {
      return longs.length == 9 && longs[8] == 0;
    } else if (seen instanceof String[] strings) {
      return strings.length == 3 && strings[2] == null;
    }
    return seen == null || seen.equals("text 0");
  }

  static void publish(String name, Consumer<State> publisher) throws InterruptedException {
    test(name, publisher, s -> s.wrong = !isWhole(s.shared), s -> !s.wrong && isWhole(s.shared));
  }

  static void publication() throws InterruptedException {
    Frozen original = new Frozen(7);
    publish("final fields", s -> s.shared = new Frozen(s.data + 7));
    publish("clones", s -> s.shared = original.copy());
    publish("primitive arrays", s -> s.shared = new long[s.data + 9]);
    publish("reference arrays", s -> s.shared = new String[s.data + 3]);
    publish("strings", s -> s.shared = "text " + s.data);
  }

  static void tearing() throws InterruptedException {
    test(
        "neighbouring fields",
        s -> {
          s.byte1 = 1;
          s.boolean1 = true;
          s.char1 = 1;
        },
        s -> {
          s.byte2 = 1;
          s.boolean2 = true;
          s.short2 = 1;
        },
        s -> s.byte1 + s.byte2 + s.char1 + s.short2 == 4 && s.boolean1 && s.boolean2);
    test(
        "neighbouring elements",
        s -> {
          s.bytes[0] = 1;
          s.chars[0] = 1;
        },
        s -> {
          s.bytes[1] = 1;
          s.chars[1] = 1;
        },
        s -> s.bytes[0] + s.bytes[1] + s.chars[0] + s.chars[1] == 4);
    byte[] ones = {1, 1, 1};
    test(
        "neighbouring ranges",
        s -> System.arraycopy(ones, 0, s.bytes, 0, 3),
        s -> Arrays.fill(s.bytes, 3, 8, (byte) 1),
        s -> Arrays.equals(s.bytes, new byte[] {1, 1, 1, 1, 1, 1, 1, 1}));
    test(
        "neighbouring atomics",
        s -> s.r1 = (byte) BYTES.getAndAdd(s.bytes, 0, (byte) 1),
        s -> {
          s.bytes[1] = 1;
          s.r2 = (byte) BYTES.getAndAdd(s.bytes, 0, (byte) 1);
        },
        s -> s.bytes[0] == 2 && s.bytes[1] == 1 && s.r1 + s.r2 == 1);
  }

  public static void main(String[] arguments) throws InterruptedException {
    ordering();
    publication();
    tearing();
  }
}
