// modes: int mixed comp stress deopt

import java.util.function.IntToLongFunction;
import support.Show;

/**
 * Objects that loops carry or that seldom escape keep their identity, though the JIT drops them.
 */
public class CarriedObjects {
  static final int CALLS = 4000;
  static final Point ZERO = new Point(0, 0);
  static Object published;
  static Object publishedAgain;

  record Point(int x, double y) {
    Point plus(int step) {
      return new Point(x + step, y + 0.5);
    }
  }

  record Segment(Point from, Point to) {}

  static class Tally {
    int count;
    byte small;
  }

  static class Base {
    final int value;

    Base(int value) {
      this.value = value;
    }
  }

  static final class Derived extends Base {
    Derived() {
      super(5);
    }
  }

  static Point walk(Point start, int steps) {
    Point at = start;
    for (int i = 0; i < steps; i++) {
      at = at.plus(i);
    }
    return at;
  }

  static long keepsOrigin(int n) {
    Point start = n % 2 == 0 ? ZERO : new Point(n, 1);
    Point end = walk(start, n % 9);
    return end.x() * 2L + (end == start ? 1 : 0);
  }

  /** The rare branch leaves compiled code while the loop still holds the object that it got. */
  static long leavesEarly(int n) {
    Point at = ZERO;
    for (int i = 0; i < 20; i++) {
      if (n > CALLS - 10 && i == n % 3) {
        published = at;
        return (published == ZERO ? 1000 : 0) + (published == at ? 100 : 0) + at.x();
      }
      at = at.plus(1);
    }
    return at.x();
  }

  static long updatesSometimes(int n) {
    Point best = new Point(0, 0);
    Point first = best;
    for (int i = 0; i < n % 23; i++) {
      if ((i * n) % 7 > best.x()) {
        best = new Point((i * n) % 7, i);
      }
    }
    return best.x() * 100L + (long) best.y() * 2 + (best == first ? 1 : 0);
  }

  static long trails(int n) {
    Point previous = new Point(-1, 0);
    Point current = new Point(n, 0);
    for (int i = 0; i < n % 31; i++) {
      previous = current;
      if (i % 3 != 0) {
        current = current.plus(previous.x() & 3);
      }
    }
    published = previous;
    return current.x() * 2L + (published == current ? 1 : 0);
  }

  static long fibonacci(int n) {
    Point older = new Point(0, 0);
    Point newer = new Point(1, 0);
    for (int i = 0; i < n % 40; i++) {
      Point next = newer.plus(older.x());
      older = newer;
      newer = next;
    }
    return older.x() + newer.x();
  }

  static long nests(int n) {
    Segment segment = new Segment(ZERO, ZERO);
    for (int i = 0; i < n % 5; i++) {
      for (int k = 0; k < 8; k++) {
        segment = new Segment(segment.to(), segment.to().plus(k));
      }
    }
    published = segment;
    return segment.to().x() * 4L
        + (segment.from() == ZERO ? 2 : 0)
        + (segment.from() == segment.to() ? 1 : 0);
  }

  @SuppressWarnings("removal")
  static long boxes(int n) {
    Long start = n % 3 == 0 ? new Long(7) : Long.valueOf(n);
    Long sum = start;
    for (int i = 0; i < n % 17; i++) {
      sum += i - 9;
    }
    published = sum;
    return sum * 4 + (published == start ? 2 : 0) + (published == Long.valueOf(sum) ? 1 : 0);
  }

  static long mutates(int n) {
    Tally tally = new Tally();
    for (int i = 0; i < 30; i++) {
      tally.count += i;
      tally.small += 77;
      if ((i + n) % 4 == 0) {
        Tally fresh = new Tally();
        fresh.count = tally.count % 11 + tally.small;
        tally = fresh;
      }
    }
    return tally.count + tally.small;
  }

  static long escapesSeldom(int n) {
    Tally tally = new Tally();
    tally.count = n;
    if (n % 10 == 0) {
      published = tally;
      tally.count++;
      publishedAgain = tally;
      ((Tally) published).count *= 2;
      return tally.count + (published == publishedAgain ? 1 : 0);
    }
    return tally.count;
  }

  static long escapesAndMeets(int n) {
    Tally tally = new Tally();
    if (n % 10 == 0) {
      published = tally;
    }
    tally.count = n;
    return published instanceof Tally seen ? seen.count : -1;
  }

  static long escapesInLoop(int n) {
    Tally tally = new Tally();
    int same = 0;
    for (int i = 0; i < (n % 10 == 0 ? 3 : 0); i++) {
      same += published == tally ? 1 : 0;
      published = tally;
    }
    return same;
  }

  static long startsOtherwise(int n) {
    Base base = n < CALLS - 100 ? new Base(n) : n % 2 == 0 ? new Derived() : null;
    published = base;
    try {
      return grow((Base) published, n % 6);
    } catch (NullPointerException e) {
      return -1;
    }
  }

  static long grow(Base start, int steps) {
    Base base = start;
    for (int i = 0; i < steps; i++) {
      base = new Base(base.value + i);
    }
    return base instanceof Derived ? -7 : base.value;
  }

  static long startsFromLiveObject(int n) {
    Point offset = new Point(n % 7, 0);
    Point at = offset;
    for (int i = 0; i < n % 11 && at.x() < 40; i++) {
      at = at.plus(offset.x());
    }
    published = at;
    return at.x() * 2L + (published == offset ? 1 : 0);
  }

  /** The two may be one object, and a field is then written twice in a pass. */
  static long accumulates(int n) {
    Tally first = new Tally();
    Tally second = n % 3 == 0 ? first : new Tally();
    published = first;
    publishedAgain = second;
    int[] cells = new int[2];
    for (int i = 0; i < n % 19; i++) {
      first.count += i;
      second.count ^= n;
      first.small += 99;
      cells[n & 1] += first.small;
      cells[0] -= i;
    }
    return first.count * 31L + second.count + cells[0] * 7L + cells[1];
  }

  static long counts(int n) {
    int wraps = Integer.MAX_VALUE - 5;
    long total = n;
    int i = n % 50 - 10;
    for (; i < n % 37; i++) {
      wraps += 0x1234567;
      total -= n;
    }
    long k = Long.MIN_VALUE + n % 13;
    for (; k > Long.MIN_VALUE + 4; k--) {
      wraps--;
    }
    for (int m = n % 5; m <= 3; m++) {
      total += 3;
    }
    return wraps + total + i + k;
  }

  static void run(String label, IntToLongFunction code) {
    long digest = 0;
    for (int round = 0; round < 3; round++) {
      for (int n = round == 2 ? CALLS / 2 : 0; n < (round == 2 ? CALLS : CALLS - 100); n++) {
        digest = 31 * digest + code.applyAsLong(n);
      }
    }
    System.out.println(label + ": " + digest);
  }

  public static void main(String[] arguments) {
    run("origin", CarriedObjects::keepsOrigin);
    run("early", CarriedObjects::leavesEarly);
    run("sometimes", CarriedObjects::updatesSometimes);
    run("trail", CarriedObjects::trails);
    run("fibonacci", CarriedObjects::fibonacci);
    run("nested", CarriedObjects::nests);
    run("boxes", CarriedObjects::boxes);
    run("mutable", CarriedObjects::mutates);
    run("seldom", CarriedObjects::escapesSeldom);
    run("meets", CarriedObjects::escapesAndMeets);
    run("in a loop", CarriedObjects::escapesInLoop);
    run("other starts", CarriedObjects::startsOtherwise);
    run("live start", CarriedObjects::startsFromLiveObject);
    run("accumulating", CarriedObjects::accumulates);
    run("counting", CarriedObjects::counts);
    Show.value("on the stack", () -> walk(ZERO, 500_000));
  }
}
