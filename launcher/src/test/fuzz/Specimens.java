import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The classes whose mutants are run as well as linked. Each has a {@code run} method that only
 * computes, and whose result depends on nothing that differs between JVMs, such as identity hashes.
 */
public class Specimens {
  public static class Numbers {
    static final long SEED = 0x1234_5678_9abcL;
    static double scale = 1.5;

    static long mix(int i, long l, float f, double d) {
      return (long) (i * f) ^ (l >>> i) + (long) (d % 7) - (f < d ? i / 3 : l % 5);
    }

    public static long run() {
      long sum = SEED;
      for (int i = 0; i < 40; i++) {
        switch (i % 5) {
          case 0 -> sum += (byte) sum;
          case 1 -> sum ^= mix(i, sum, i / 3f, scale *= 1.25);
          case 2 -> sum -= (char) (i * 4099);
          default -> sum = -sum;
        }
        switch (i * 100) {
          case 100, 3000 -> sum <<= 1;
          default -> sum += (short) i;
        }
      }
      return sum;
    }
  }

  public static class Grids {
    public static long run() {
      int[][] grid = new int[3][4];
      long[] longs = {1, 2, 3};
      byte[] bytes = new byte[4];
      boolean[] flags = new boolean[4];
      Object[] things = {"text", grid, longs, null};
      for (int i = 0; i < grid.length; i++) {
        grid[i][i] += i + bytes[i]++;
        longs[i] = longs[i]++ * 3;
        flags[i] = things[i] instanceof Object[];
      }
      Serializable either = flags[1] ? longs.clone() : new String[] {"a"};
      Object[] rows = flags[0] ? new String[2][] : grid;
      return ((long[]) either)[2] + ((int[]) rows[2])[2] + ((String) things[0]).length();
    }
  }

  public interface Sized {
    int UNIT = Integer.parseInt("2");

    int size();

    default int doubled() {
      return UNIT * size();
    }

    static long run() {
      return new Node(null, 4).doubled();
    }
  }

  public static class Node implements Sized, Cloneable {
    final Node next;
    long weight;
    Object label;

    Node(Node next, long weight) {
      this.next = next;
      this.weight = weight;
    }

    Node(boolean heavy) {
      this(heavy ? new Node(null, 9) : null, heavy ? 1 : 2);
    }

    @Override
    public int size() {
      int size = 0;
      for (Node node = this; node != null; node = node.next) {
        size += (int) node.weight++;
        node.label = new int[size];
      }
      return size;
    }

    public static long run() throws CloneNotSupportedException {
      Node list = new Node(new Node(true), 3);
      Sized sized = list.weight > 2 ? (Node) list.clone() : new Heavy();
      Node either = sized.size() > 0 ? new Heavy() : list;
      return sized.doubled() + either.size() + ((int[]) list.next.label).length;
    }
  }

  public static class Heavy extends Node {
    Heavy() {
      super(true);
    }

    @Override
    public int size() {
      return super.size() + 100;
    }

    public static long run() {
      return new Heavy().doubled();
    }
  }

  public static class Catching {
    static int steps;

    static int divide(int[] values, int i) {
      try {
        return 100 / values[i];
      } catch (ArithmeticException | ArrayIndexOutOfBoundsException e) {
        throw new IllegalStateException(i > 1 ? "late" : "early", e);
      } finally {
        steps++;
      }
    }

    public static long run() {
      long sum = 0;
      String last = "";
      for (int i = 0; i < 4; i++) {
        try {
          sum += divide(i == 3 ? null : new int[] {5, 0}, i);
        } catch (IllegalStateException e) {
          last = i == 1 ? "one" : "other";
        } catch (RuntimeException e) {
          sum += last.length();
        }
      }
      return sum + steps;
    }
  }

  public static class Inheriting extends AbstractList<String> {
    @Override
    public String get(int index) {
      return Integer.toString(index + modCount++);
    }

    @Override
    public int size() {
      return 3;
    }

    public static long run() {
      Inheriting own = new Inheriting();
      List<String> list = own.size() > 2 ? new ArrayList<>() : own;
      list.add(own.get(20));
      own.removeRange(0, 0);
      return list.get(0).length() + own.modCount;
    }
  }

  public record Dynamic(int base) {
    public static long run() {
      Dynamic self = new Dynamic(3);
      IntUnaryOperator add = value -> value + self.base;
      return ("n" + add.applyAsInt(4)).length() + (self.equals(new Dynamic(3)) ? 10 : 0);
    }
  }
}
