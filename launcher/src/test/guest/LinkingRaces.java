// modes: int mixed deopt
// options: -XX:CompileThreshold=100
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import support.Race;

/**
 * Litmus tests in which threads race to initialise, resolve, compile and deoptimise the same code.
 * Each state is a class in a loader of its own, so that all of this happens for the first time.
 */
public class LinkingRaces {
  static final int THREADS = 3;

  public static class Initialization implements Supplier<Object> {
    static final AtomicInteger RUNS = new AtomicInteger();

    static class Base {
      static int inherited = RUNS.incrementAndGet();
    }

    static class Slow extends Base {
      static int value;

      static {
        // These run, and may be compiled, while other threads must still wait.
        for (int i = 0; i < 500; i++) {
          add();
        }
        RUNS.incrementAndGet();
      }

      static int add() {
        return value < 500 ? ++value : value;
      }
    }

    @Override
    public Object get() {
      return List.of(Slow.add(), Slow.value, Base.inherited, RUNS.get());
    }
  }

  public static class Failure implements Supplier<Object> {
    static class Broken {
      static int value = Integer.parseInt("broken");
    }

    @Override
    public Object get() {
      try {
        return Broken.value;
      } catch (LinkageError e) {
        return e.getClass().getSimpleName();
      }
    }
  }

  public static class Resolution implements Supplier<Object> {
    record Late(long number) {}

    @Override
    public Object get() {
      Runnable site = () -> {};
      Object[][] grid = new Late[1][1];
      grid[0][0] = new Late(5);
      return List.of(
          site, System.identityHashCode("a literal"), grid.getClass(), ((Late) grid[0][0]).number);
    }
  }

  /** Turns hot, and then meets a new branch, two new receivers and exceptions. */
  public static class Tiers implements Supplier<Object> {
    static class Add implements IntBinaryOperator {
      @Override
      public int applyAsInt(int a, int b) {
        return a + b;
      }
    }

    static class Mix extends Add {
      @Override
      public int applyAsInt(int a, int b) {
        return a * 31 ^ b;
      }
    }

    static class Divide extends Add {
      @Override
      public int applyAsInt(int a, int b) {
        return a + 1000 / (b % 50);
      }
    }

    static int step(int sum, int i) {
      Add operator = i < 2000 ? new Add() : i < 3000 ? new Mix() : new Divide();
      int[] cell = {sum};
      try {
        synchronized (operator) {
          cell[0] = operator.applyAsInt(cell[0], i);
        }
      } catch (ArithmeticException e) {
        cell[0]--;
      }
      return cell[0];
    }

    @Override
    public Object get() {
      int sum = 0;
      for (int i = 0; i < 4000; i++) {
        sum = step(sum, i);
      }
      return sum;
    }
  }

  record State(Supplier<?> subject, Queue<Object> results) {}

  static State load(Class<?> type) {
    URL[] path = {type.getProtectionDomain().getCodeSource().getLocation()};
    try {
      Class<?> fresh = new URLClassLoader(path, null).loadClass(type.getName());
      return new State(
          (Supplier<?>) fresh.getConstructor().newInstance(), new ConcurrentLinkedQueue<>());
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  static void test(Class<?> type, int rounds, Predicate<List<Object>> allowed)
      throws InterruptedException {
    Consumer<State> actor = state -> state.results.add(state.subject.get());
    new Race<>(() -> load(type), Collections.nCopies(THREADS, actor))
        .run(type.getName(), rounds, 1, state -> allowed.test(List.copyOf(state.results)));
  }

  public static void main(String[] arguments) throws InterruptedException {
    test(Initialization.class, 20, Collections.nCopies(THREADS, List.of(500, 500, 1, 2))::equals);
    test(
        Failure.class,
        20,
        results ->
            Collections.frequency(results, "ExceptionInInitializerError") == 1
                && Collections.frequency(results, "NoClassDefFoundError") == THREADS - 1);
    test(Resolution.class, 20, results -> Set.copyOf(results).size() == 1);
    test(Tiers.class, 10, Collections.nCopies(THREADS, new Tiers().get())::equals);
  }
}
