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
      goldenSum(new int[2]);
      goldenArea(i, i);
      golden.goldenStore();
      goldenCatch(golden, i);
    }
  }
}
