// options: -Xmx32m -Xss256k
// modes: mixed

/** Ten gigabytes of garbage in a small heap, and ten million catches in one activation. */
public class Endurance {
  static final RuntimeException FAILURE = new IllegalStateException();
  static final long[][] RECENT = new long[64][];

  static long churn() {
    long sum = 0;
    long allocated = 0;
    for (int i = 0; allocated < 10L << 30; i++) {
      long[] block = new long[1 + i % 250];
      allocated += block.length * 8L;
      block[0] = i;
      long[] old = RECENT[i % RECENT.length];
      sum += old == null ? 0 : old[0];
      RECENT[i % RECENT.length] = block;
    }
    return sum;
  }

  static int failIfOdd(int value) {
    if (value % 2 == 1) {
      throw FAILURE;
    }
    return value;
  }

  /** Host stack is sized from -Xss, so even one byte leaked a catch would overflow it. */
  static long catchOften() {
    long sum = 0;
    for (int i = 0; i < 20_000_000; i++) {
      try {
        sum += failIfOdd(i);
      } catch (IllegalStateException e) {
        sum++;
      }
    }
    return sum;
  }

  public static void main(String[] arguments) {
    System.out.println(churn());
    System.out.println(catchOften());
  }
}
