import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import support.Show;

/** The states of a thread, its ways to end, and locks and hashes across collections. */
public class ThreadLife {
  interface Body {
    void run() throws Exception;
  }

  static long counter;
  static volatile boolean spinning = true;

  static Thread start(Body body) {
    Thread thread =
        new Thread(
            () -> {
              try {
                body.run();
              } catch (Exception e) {
                System.out.println(e + ", flag " + Thread.currentThread().isInterrupted());
              }
            });
    thread.start();
    return thread;
  }

  static Thread reach(Thread.State state, Body body) throws InterruptedException {
    Thread thread = start(body);
    while (thread.getState() != state) {
      Thread.sleep(1);
    }
    return thread;
  }

  static void interruptIn(Thread.State state, Body body) throws InterruptedException {
    Thread thread = reach(state, body);
    System.out.println(state + " in " + thread.getStackTrace()[0].getMethodName());
    thread.interrupt();
    thread.join();
    System.out.println(thread.getState() + " " + thread.isAlive() + " " + thread.isInterrupted());
  }

  static void states() throws InterruptedException {
    Object lock = new Object();
    interruptIn(Thread.State.TIMED_WAITING, () -> Thread.sleep(Long.MAX_VALUE));
    interruptIn(Thread.State.WAITING, LockSupport::park);
    interruptIn(Thread.State.TIMED_WAITING, () -> LockSupport.parkUntil(Long.MAX_VALUE));
    interruptIn(Thread.State.TIMED_WAITING, () -> waitOn(lock, Long.MAX_VALUE));
    Thread waiter = reach(Thread.State.WAITING, () -> waitOn(lock, 0));
    Thread entrant;
    synchronized (lock) {
      entrant = reach(Thread.State.BLOCKED, () -> waitOn(lock, 1));
      lock.notify();
      System.gc();
      System.out.println("notified: " + waiter.getState() + ", entering: " + entrant.getState());
    }
    waiter.join();
    entrant.join();
    LockSupport.unpark(Thread.currentThread());
    LockSupport.park();
    LockSupport.parkNanos(1000);
    LockSupport.parkUntil(1);
    Show.value("restart", () -> call(waiter::start));
    Show.value("negative sleep", () -> call(() -> Thread.sleep(-1)));
    Show.value("negative wait", () -> call(() -> waitOn(lock, -1)));
    Show.value("notify unowned", () -> call(lock::notifyAll));
    Show.kind("holdsLock of null", () -> Thread.holdsLock(null));
  }

  static void waitOn(Object lock, long millis) throws InterruptedException {
    synchronized (lock) {
      lock.wait(millis);
    }
  }

  static Object call(Body body) throws Exception {
    body.run();
    return "returned";
  }

  static boolean nest(Object[] locks, int depth) throws InterruptedException {
    if (depth == 0) {
      System.gc();
      locks[0].wait(1);
      return Arrays.stream(locks).allMatch(Thread::holdsLock);
    }
    synchronized (locks[depth % locks.length]) {
      return nest(locks, depth - 1);
    }
  }

  static void contend() throws InterruptedException {
    Object[] locks = {new Object(), new int[3], ThreadLife.class};
    Show.value("nested", () -> nest(locks, 200));
    System.out.println("released: " + Arrays.stream(locks).noneMatch(Thread::holdsLock));
    Object lock = new Object();
    int hash = lock.hashCode();
    List<Thread> threads = new ArrayList<>();
    for (int t = 0; t < 6; t++) {
      threads.add(
          start(
              () -> {
                for (int i = 0; i < 10_000; i++) {
                  synchronized (lock) {
                    counter += new int[1 + i % 50].length + (lock.hashCode() - hash);
                  }
                }
              }));
    }
    for (Thread thread : threads) {
      thread.join();
    }
    System.out.println(counter + " " + (lock.hashCode() == hash));
  }

  static void crowd() throws InterruptedException {
    CountDownLatch arrived = new CountDownLatch(2000);
    CountDownLatch go = new CountDownLatch(1);
    AtomicInteger finished = new AtomicInteger();
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < 2000; i++) {
      threads.add(
          start(
              () -> {
                arrived.countDown();
                go.await();
                finished.incrementAndGet();
              }));
    }
    arrived.await();
    System.gc();
    go.countDown();
    for (Thread thread : threads) {
      thread.join();
    }
    System.out.println(finished + " finished");
  }

  static int descend(int depth) {
    return depth == 0 ? 0 : 1 + descend(depth - 1);
  }

  public static void main(String[] arguments) throws InterruptedException {
    states();
    contend();
    crowd();
    Thread spinner =
        start(
            () -> {
              while (spinning) {}
            });
    System.gc();
    spinning = false;
    spinner.join();

    Thread deep = new Thread(null, () -> System.out.println(descend(500_000)), "deep", 1L << 28);
    deep.start();
    deep.join();
    Thread failing = new Thread(() -> descend(-1), "failing");
    failing.setUncaughtExceptionHandler(
        (thread, thrown) -> {
          System.out.println(thread.getName() + ": " + thrown);
          throw new IllegalStateException();
        });
    failing.start();
    failing.join();

    Thread daemon = new Thread(LockSupport::park);
    daemon.setDaemon(true);
    daemon.start();
    Thread main = Thread.currentThread();
    start(
        () -> {
          main.join();
          System.out.println("outlived main");
        });
  }
}
