package support;

import java.util.concurrent.CountDownLatch;

/** Shows the outcome of operations that have no result, or that wait for the outside world. */
public final class Steps {
  /** Code under test that has no result. */
  public interface Step {
    void run() throws Throwable;
  }

  /** Ends the wait of another thread. */
  public interface Disturbance {
    void apply(Thread waiter) throws Exception;
  }

  private Steps() {}

  /** Prints that the step was done, or its exception. */
  public static void step(String label, Step step) {
    Show.value(
        label,
        () -> {
          step.run();
          return "done";
        });
  }

  /**
   * Starts an operation that waits for ever, collects garbage while it waits in a native method,
   * disturbs it, and prints how it ended.
   */
  public static void disturb(String label, Show.Value operation, Disturbance disturbance)
      throws Exception {
    CountDownLatch started = new CountDownLatch(1);
    Thread waiter =
        new Thread(
            () -> {
              started.countDown();
              Show.value(label, operation);
            });
    waiter.start();
    started.await();
    int stillFor = 0;
    while (stillFor < 3 && waiter.isAlive()) {
      Thread.sleep(10);
      stillFor = isWaitingOutside(waiter) ? stillFor + 1 : 0;
    }
    System.gc();
    disturbance.apply(waiter);
    waiter.join();
  }

  private static boolean isWaitingOutside(Thread thread) {
    StackTraceElement[] frames = thread.getStackTrace();
    return frames.length > 0
        && frames[0].isNativeMethod()
        && frames[0].getMethodName().matches("read.*|receive0|accept0?|poll|wait|lock0|write0");
  }
}
