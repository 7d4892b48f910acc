/** Small methods whose compiled code is kept in the files beside this one. */
public final class Golden {
  private record Point(int x, int y) {}

  private Object field;

  private Golden() {}

  /** A counted loop: no poll, and its checks stand before it. */
  static int goldenSum(int[] values) {
    int sum = 0;
    for (int i = 0; i < values.length; i++) {
      sum += values[i];
    }
    return sum;
  }

  /** Inlining and scalar replacement leave only the arithmetic. */
  static int goldenArea(int width, int height) {
    Point corner = new Point(width, height);
    return corner.x() * corner.y();
  }

  /** The loop carries the fields of its object, which is made once, on the way out. */
  static Point goldenCarry(Point start, int steps) {
    Point at = start;
    for (int i = 0; i < steps; i++) {
      at = new Point(at.x() + i, at.y());
    }
    return at;
  }

  /** The loop starts at its end. */
  static long goldenCount(int steps) {
    long sum = 0;
    for (int i = 0; i < steps; i++) {
      sum += 3;
    }
    return sum;
  }

  /** A reference is saved across an allocation, and the store takes the barrier. */
  void goldenStore() {
    field = new Object();
  }

  /** A call that a handler covers has an exit to the interpreter. */
  static int goldenCatch(Object lock, int fallback) {
    try {
      lock.notify();
      return 0;
    } catch (IllegalMonitorStateException e) {
      return fallback;
    }
  }

  public static void main(String[] args) {
    Golden golden = new Golden();
    for (int i = 0; i < 150; i++) {
      goldenSum(new int[20]);
      goldenArea(i, i);
      goldenCarry(new Point(i, i), 4);
      goldenCount(2);
      golden.goldenStore();
      goldenCatch(golden, i);
    }
  }
}
