// modes: int mixed stress
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** {@code Thread.stop}, {@code suspend} and {@code resume}, on the JDKs that have them. */
public class StoppedThreads {
  interface Body {
    void run() throws Exception;
  }

  static final Object LOCK = new Object();
  static final AtomicLong PASSES = new AtomicLong();

  static void send(Thread thread, String method) throws ReflectiveOperationException {
    Thread.class.getMethod(method).invoke(thread);
  }

  static void spinHoldingLock() {
    synchronized (LOCK) {
      int[] kept = {7};
      try {
        while (true) {
          PASSES.lazySet(PASSES.get() + 1);
        }
      } finally {
        System.out.println("kept " + kept[0] + ", locked " + Thread.holdsLock(LOCK));
      }
    }
  }

  static int recurse(int depth) {
    PASSES.incrementAndGet();
    return depth == 0 ? 0 : recurse(depth - 1) + recurse(depth - 1);
  }

  static void waitForever() throws InterruptedException {
    synchronized (LOCK) {
      LOCK.wait();
    }
  }

  static void parkForever() {
    while (true) {
      LockSupport.park();
    }
  }

  static Thread start(Body body) throws InterruptedException {
    Thread thread =
        new Thread(
            () -> {
              try {
                body.run();
              } catch (Throwable thrown) {
                System.out.println(thrown + ", locked " + Thread.holdsLock(LOCK));
              }
            });
    PASSES.set(0);
    thread.start();
    while (thread.getState() == Thread.State.RUNNABLE && PASSES.get() < 300_000) {
      Thread.sleep(1);
    }
    return thread;
  }

  static void stop(Body body) throws Exception {
    Thread thread = start(body);
    send(thread, "stop");
    thread.join();
  }

  static void suspend() throws Exception {
    Thread thread = start(StoppedThreads::spinHoldingLock);
    // Enough stops that the loop is compiled again, with polls that come back.
    for (int i = 0; i < 60; i++) {
      send(thread, "suspend");
      long passes = PASSES.get();
      if (i == 0) {
        System.gc();
      }
      Thread.sleep(1);
      if (PASSES.get() != passes) {
        System.out.println("a suspended thread ran");
      }
      send(thread, "resume");
      while (PASSES.get() < passes + 5_000) {
        Thread.yield();
      }
    }
    send(thread, "suspend");
    send(thread, "stop");
    thread.join();
  }

  public static void main(String[] arguments) throws Exception {
    if (Runtime.version().feature() >= 20) {
      return;
    }
    stop(StoppedThreads::spinHoldingLock);
    stop(() -> recurse(100));
    stop(() -> Thread.sleep(Long.MAX_VALUE));
    stop(StoppedThreads::waitForever);
    stop(StoppedThreads::parkForever);
    suspend();
    Thread stillborn = new Thread(() -> System.out.println("a stopped thread started"));
    send(stillborn, "stop");
    stillborn.start();
    stillborn.join();
  }
}
