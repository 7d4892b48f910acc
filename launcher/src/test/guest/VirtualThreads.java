// jdks: 21 25
// javac 21: --enable-preview --release 21
// options 21: --enable-preview
// modes: mixed stress
import static support.Show.hot;
import static support.Show.kind;
import static support.Show.value;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;

/** Virtual threads, scoped values, and what else became of {@code Thread} after JDK 17. */
public class VirtualThreads {
  static final ScopedValue<String> USER = ScopedValue.newInstance();
  static final ScopedValue<Integer> DEPTH = ScopedValue.newInstance();

  public static void main(String[] arguments) {
    value("identity", () -> virtually(VirtualThreads::describe));
    value("states", VirtualThreads::states);
    value("many", VirtualThreads::many);
    value("socket", VirtualThreads::socket);
    value("interrupted", () -> virtually(VirtualThreads::sleepInterrupted));
    value("walk", () -> virtually(() -> StackWalker.getInstance().walk(s -> s.findFirst())));
    kind("not a daemon", () -> unstartedAsUser());
    value("ids", () -> new Thread().threadId() - new Thread().threadId());
    value("first id", () -> Thread.currentThread().threadId());
    hot("bound", () -> ScopedValue.where(USER, "outer").call(VirtualThreads::rebind));
    hot("unbound", () -> List.of(USER.isBound(), USER.orElse("nobody")));
    kind("get unbound", USER::get);
    value("not inherited", () -> ScopedValue.where(USER, "a").call(() -> virtually(USER::isBound)));
    value("overflow", () -> ScopedValue.where(DEPTH, 0).call(VirtualThreads::overflow));
    // The machine does not wait for this one.
    Thread.startVirtualThread(() -> LockSupport.parkNanos(Long.MAX_VALUE));
  }

  static Object virtually(Callable<Object> task) throws Exception {
    FutureTask<Object> future = new FutureTask<>(task);
    Thread.ofVirtual().name("worker").start(future).join();
    return future.get();
  }

  static Object describe() {
    Thread self = Thread.currentThread();
    return List.of(
        self.isVirtual(),
        self.getName(),
        self.isDaemon(),
        self.getPriority(),
        self.getThreadGroup().getName(),
        Thread.getAllStackTraces().containsKey(self));
  }

  static Object states() throws InterruptedException {
    CountDownLatch latch = new CountDownLatch(1);
    Thread thread = Thread.ofVirtual().unstarted(() -> await(latch));
    List<Object> seen = new ArrayList<>(List.of(thread.getState()));
    thread.start();
    while (thread.getState() != Thread.State.WAITING) {
      Thread.sleep(Duration.ofNanos(100_000));
    }
    seen.add(Arrays.stream(thread.getStackTrace()).anyMatch(at -> at.toString().contains("Latch")));
    seen.add(thread.join(Duration.ofMillis(1)));
    latch.countDown();
    thread.join();
    seen.add(thread.getState());
    seen.add(thread.getStackTrace().length);
    return seen;
  }

  static void await(CountDownLatch latch) {
    try {
      latch.await();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  static Object many() throws Exception {
    int count = 200;
    CountDownLatch allRunning = new CountDownLatch(count);
    List<Future<Integer>> results = new ArrayList<>();
    try (ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
      for (int i = 0; i < count; i++) {
        int number = i;
        results.add(
            executor.submit(
                () -> {
                  allRunning.countDown();
                  allRunning.await();
                  return number * number;
                }));
      }
    }
    return results.stream().mapToInt(Future::resultNow).sum();
  }

  static Object socket() throws Exception {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket server = new ServerSocket(0, 1, loopback);
        Socket client = new Socket(loopback, server.getLocalPort());
        Socket peer = server.accept();
        ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
      Future<Integer> first = executor.submit(() -> peer.getInputStream().read());
      Thread.sleep(20);
      client.getOutputStream().write(7);
      first.get();
      Future<Integer> second = executor.submit(() -> peer.getInputStream().read());
      Thread.sleep(20);
      peer.close();
      executor.close();
      return List.of(first.resultNow(), second.exceptionNow().getClass());
    }
  }

  static Object sleepInterrupted() {
    Thread.currentThread().interrupt();
    try {
      Thread.sleep(Duration.ofHours(1));
      return "slept";
    } catch (InterruptedException e) {
      return Thread.currentThread().isInterrupted();
    }
  }

  static Object unstartedAsUser() {
    Thread thread = Thread.ofVirtual().unstarted(() -> {});
    thread.setDaemon(false);
    return thread;
  }

  static Object rebind() throws Exception {
    String before = USER.get();
    String inner = ScopedValue.where(USER, "inner").where(DEPTH, 1).call(() -> USER.get());
    return List.of(before, inner, USER.get(), DEPTH.isBound());
  }

  static Object overflow() {
    try {
      descend();
      return "no end";
    } catch (StackOverflowError e) {
      return DEPTH.get();
    }
  }

  static void descend() {
    ScopedValue.where(DEPTH, DEPTH.get() + 1).run(VirtualThreads::descend);
  }
}
