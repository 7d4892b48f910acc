import java.util.concurrent.Semaphore;
import support.Show;

/** Monitors around waits, repeated interrupts, and an exit while other threads still run. */
public class Waiting {
  static final Object LOCK = new Object();
  static int turn;
  static boolean released;
  static volatile boolean left;

  static void takeTurns(int parity) {
    for (int i = 0; i < Show.ROUNDS; i++) {
      synchronized (LOCK) {
        synchronized (LOCK) {
          while (turn % 2 != parity) {
            try {
              LOCK.wait();
            } catch (InterruptedException e) {
              throw new AssertionError(e);
            }
          }
        }
        turn++;
        LOCK.notifyAll();
      }
      if (Thread.holdsLock(LOCK)) {
        throw new AssertionError("the monitor is still held");
      }
    }
  }

  static String waitWhileInterrupted() {
    Thread.currentThread().interrupt();
    synchronized (LOCK) {
      try {
        LOCK.wait();
        return "returned";
      } catch (InterruptedException e) {
        return Thread.holdsLock(LOCK) + " " + Thread.interrupted();
      }
    }
  }

  static void interruptStorm() throws InterruptedException {
    Semaphore stormOver = new Semaphore(0);
    Semaphore waitingAgain = new Semaphore(0);
    Thread waiter =
        new Thread(
            () -> {
              synchronized (LOCK) {
                try {
                  while (true) {
                    LOCK.wait();
                  }
                } catch (InterruptedException e) {
                  System.out.println("first wait interrupted");
                }
                stormOver.acquireUninterruptibly();
                Thread.interrupted();
                waitingAgain.release();
                Show.value(
                    "second wait",
                    () -> {
                      while (!released) {
                        LOCK.wait();
                      }
                      return "undisturbed";
                    });
              }
            });
    waiter.start();
    for (int i = 0; i < 1000; i++) {
      waiter.interrupt();
    }
    stormOver.release();
    waitingAgain.acquire();
    Thread.sleep(20);
    synchronized (LOCK) {
      released = true;
      LOCK.notify();
    }
    waiter.join();
  }

  /** A thread keeps the lock that it left last, and must give it up though it never blocks. */
  static int takeFromBusyThread() throws InterruptedException {
    int[] entries = {0};
    for (int round = 0; round < 5; round++) {
      Thread taker =
          new Thread(
              () -> {
                while (!left) {
                  Thread.onSpinWait();
                }
                synchronized (entries) {
                  entries[0]++;
                }
                left = false;
              });
      taker.start();
      synchronized (entries) {
        entries[0]++;
      }
      left = true;
      while (left) {
        Thread.onSpinWait();
      }
      taker.join();
      System.gc();
    }
    return entries[0];
  }

  public static void main(String[] arguments) throws InterruptedException {
    System.out.println(takeFromBusyThread());
    Thread other = new Thread(() -> takeTurns(1));
    other.start();
    takeTurns(0);
    other.join();
    System.out.println(turn);
    Show.hot("interrupted before", Waiting::waitWhileInterrupted);
    Show.hot(
        "not the owner",
        () -> {
          LOCK.wait();
          return null;
        });
    interruptStorm();

    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
    Thread main = Thread.currentThread();
    new Thread(() -> new Semaphore(0).acquireUninterruptibly()).start();
    new Thread(
            () -> {
              Show.value(
                  "main is alive",
                  () -> {
                    main.join();
                    return main.isAlive();
                  });
              System.exit(42);
            })
        .start();
  }
}
