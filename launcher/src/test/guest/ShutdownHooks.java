import sun.misc.Signal;

/** An uncaught exception ends only the main thread; a signal then exits through the hooks. */
public class ShutdownHooks {
  public static void main(String[] arguments) {
    Thread main = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
    new Thread(() -> outlive(main)).start();
    throw new IllegalStateException("uncaught", new Error("cause"));
  }

  static void outlive(Thread main) {
    try {
      main.join();
      System.out.println("main is " + main.getState());
      Signal.raise(new Signal("TERM"));
      Thread.sleep(Long.MAX_VALUE);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
