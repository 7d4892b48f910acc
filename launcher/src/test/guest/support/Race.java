package support;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A litmus test. Each actor walks the same batch of fresh states on a thread of its own, and the
 * actors start each batch together, so that they often meet on one state.
 */
public final class Race<S> {
  /** Multiplies the number of batches, for a longer hunt. */
  private static final int EFFORT = Integer.getInteger("effort", 1);

  private static final int SPINS = 200;

  private final Supplier<S> fresh;
  private final List<Consumer<S>> actors;
  private final AtomicInteger arrivals = new AtomicInteger();
  private final AtomicInteger forbidden = new AtomicInteger();
  private volatile List<S> batch = List.of();

  public Race(Supplier<S> fresh, List<Consumer<S>> actors) {
    this.fresh = fresh;
    this.actors = actors;
  }

  /**
   * Prints how many states ended in a way that the memory model forbids, or made an actor throw.
   */
  public void run(String name, int batches, int size, Predicate<S> isAllowed)
      throws InterruptedException {
    List<Thread> threads = new ArrayList<>();
    for (Consumer<S> actor : actors) {
      boolean leads = threads.isEmpty();
      Runnable body =
          () -> {
            for (int round = 0; round < batches * EFFORT; round++) {
              if (leads) {
                prepare(size);
              }
              meet(2 * round + 1);
              act(actor);
              meet(2 * round + 2);
              if (leads) {
                forbidden.addAndGet((int) batch.stream().filter(isAllowed.negate()).count());
              }
            }
          };
      threads.add(new Thread(body));
    }
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
    System.out.println(name + ": " + forbidden + " forbidden");
  }

  private void prepare(int size) {
    List<S> states = new ArrayList<>();
    while (states.size() < size) {
      states.add(fresh.get());
    }
    batch = states;
  }

  private void act(Consumer<S> actor) {
    for (S state : batch) {
      try {
        actor.accept(state);
      } catch (RuntimeException | Error e) {
        forbidden.incrementAndGet();
        e.printStackTrace();
      }
    }
  }

  /** A barrier that spins, since threads that parked would wake too far apart to race. */
  private void meet(int meeting) {
    arrivals.incrementAndGet();
    for (int spin = 0; arrivals.get() < meeting * actors.size(); spin++) {
      if (spin > SPINS) {
        Thread.yield();
      }
    }
  }
}
