// options: -Xmx24m -Xss256k
// options: -XX:CompileCommand=quiet -XX:CompileCommand=exclude,*::setExclusiveOwnerThread
// hotspot: -XX:-PrintWarnings
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntSupplier;
import support.Show;

/** The machine carries on wherever the stack or the heap runs out. */
public class Exhaustion {
  record Pair(int first, Object second) {}

  interface Step {
    void take() throws Exception;
  }

  static class Deep {
    static final int VALUE = recurse(0);
  }

  static class Greedy {
    static final long[] VALUES = new long[100_000_000];
  }

  static class LoadedLate {
    static int twice(int value) {
      return 2 * value;
    }
  }

  static final Object LOCK = new Object();
  static Object hoard;
  static Object escaped;

  static int recurse(int depth) {
    synchronized (LOCK) {
      return recurse(depth + 1) + 1;
    }
  }

  public static void reflect() throws Throwable {
    try {
      Exhaustion.class.getMethod("reflect").invoke(null);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  /** Tries the step at each depth on the way back from an overflow, until it succeeds. */
  static boolean atTheLimit(Step step) throws Exception {
    try {
      return atTheLimit(step);
    } catch (StackOverflowError e) {
      step.take();
      return true;
    }
  }

  static void fillHeap() {
    for (int size = 1 << 16; size > 0; size /= 16) {
      try {
        while (true) {
          Object[] link = new Object[size];
          link[0] = hoard;
          hoard = link;
        }
      } catch (OutOfMemoryError expected) {
        // Smaller pieces may still fit.
      }
    }
  }

  /** Takes each step in a full heap, where it may fail, and then again with room. */
  static int withFullHeap(Step... steps) throws Exception {
    fillHeap();
    for (Step step : steps) {
      try {
        step.take();
      } catch (OutOfMemoryError expected) {
        // What matters is the second try.
      }
    }
    hoard = null;
    for (Step step : steps) {
      step.take();
    }
    return steps.length;
  }

  /**
   * Compiled code needs no object here until the rare branch makes it leave for the interpreter.
   */
  static int sometimesEscape(int value) {
    Pair pair = new Pair(value, new int[] {value});
    if (value < 0) {
      escaped = pair;
    }
    return pair.first();
  }

  static int growUntilFull() {
    IntSupplier grow =
        () -> {
          while (true) {
            hoard = new Pair(0, hoard);
          }
        };
    try {
      return grow.getAsInt();
    } finally {
      hoard = null;
    }
  }

  /** On the way back from an overflow, each try gets a little further into taking the lock. */
  static void lockAtTheLimit(ReentrantLock lock) {
    try {
      lockAtTheLimit(lock);
    } catch (StackOverflowError e) {
      if (!lock.tryLock()) {
        System.exit(3);
      }
    }
  }

  static boolean ownsLockTakenAtTheLimit() {
    ReentrantLock lock = new ReentrantLock();
    lock.tryLock();
    lock.unlock();
    lockAtTheLimit(lock);
    return lock.isHeldByCurrentThread();
  }

  public static void main(String[] arguments) {
    Show.value("lock", Exhaustion::ownsLockTakenAtTheLimit);
    Show.kind("deep initialiser", () -> Deep.VALUE);
    Show.kind("again", () -> Deep.VALUE);
    Show.value("lock released", () -> !Thread.holdsLock(LOCK));
    Show.kind("greedy initialiser", () -> Greedy.VALUES);
    Show.kind("again", () -> Greedy.VALUES);
    Show.kind(
        "reflection",
        () -> {
          reflect();
          return null;
        });
    Show.value("loading", () -> atTheLimit(() -> LoadedLate.twice(1)));
    Show.value("stack trace", () -> atTheLimit(() -> new Exception().getStackTrace()));
    Show.value("collection", () -> atTheLimit(System::gc));
    Show.value("exception of the machine", () -> atTheLimit(() -> Array.get(new int[1], 1)));

    int[] sample = new int[1000];
    for (int i = 0; i < 200_000; i++) {
      sometimesEscape(i);
    }
    Show.value(
        "full heap",
        () ->
            withFullHeap(
                () -> sometimesEscape(-1),
                () -> escaped = sample.clone(),
                () -> escaped = Array.newInstance(int.class, 100, 100),
                () -> escaped = String.class.getDeclaredMethods(),
                () -> escaped = "a literal that is resolved only now",
                () -> escaped = new Exception().getStackTrace(),
                () -> new Thread().start()));
    Show.kind("small objects", Exhaustion::growUntilFull);
    Show.value("afterwards", () -> new byte[8_000_000].length);
  }
}
