// options: -Xmx32m
// hotspot: -Xcomp -XX:TieredStopAtLevel=1

import java.util.ArrayList;
import java.util.List;
import support.Show;

/**
 * Dead locals never fill the heap (on HotSpot, in compiled code), and a full heap is survivable.
 */
public class Reachability {
  static final class Lazy {
    final byte[] payload = new byte[100_000];
    private Lazy next;

    Lazy next() {
      if (next == null) {
        next = new Lazy();
      }
      return next;
    }
  }

  static long walkFromDeadLocal(int length) {
    Lazy head = new Lazy();
    long size = 0;
    Lazy node = head;
    for (int i = 0; i < length; i++) {
      node = node.next();
      size += node.payload.length;
    }
    return size;
  }

  static int walkFromDeadParameter(Lazy head, int length) {
    Lazy node = head;
    for (int i = 0; i < length; i++) {
      node = node.next();
    }
    return node.payload.length;
  }

  static Object exhaust() {
    List<long[]> hoard = new ArrayList<>();
    while (true) {
      hoard.add(new long[4000]);
    }
  }

  public static void main(String[] arguments) {
    Show.value("dead local", () -> walkFromDeadLocal(3000));
    Show.value("dead parameter", () -> walkFromDeadParameter(new Lazy(), 3000));
    for (int round = 0; round < 2; round++) {
      Show.value("exhaustion", Reachability::exhaust);
    }
    Show.value("too large for the heap", () -> new long[100_000_000].length);
    Show.value("too large for any heap", () -> new byte[Integer.MAX_VALUE].length);
    Show.value("afterwards", () -> new byte[8_000_000].length);
  }
}
