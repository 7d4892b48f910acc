// options: -Xmx16m
// modes: mixed

/** One long loop that must be entered in mid-run, collected under, and left for a handler. */
public class TierChanges {
  static byte[] garbage;

  static int step(int i) {
    garbage = new byte[1000];
    return 1000 / (250_000 - i);
  }

  public static void main(String[] arguments) {
    int[] live = {0};
    try {
      for (int i = 0; ; i++) {
        live[0] += step(i);
      }
    } catch (ArithmeticException e) {
      System.exit(live[0] % 100);
    }
  }
}
