import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import java.util.stream.LongStream;
import support.Show;

/** The classes of java.util.concurrent, used by several threads at once. */
public class Concurrency {
  static final int WORKERS = 4;
  static final ExecutorService POOL = Executors.newFixedThreadPool(WORKERS);
  static long guarded;
  static long stamped;

  static void onEachWorker(Callable<?> task) throws Exception {
    List<Future<?>> futures = new ArrayList<>();
    for (int i = 0; i < WORKERS; i++) {
      futures.add(POOL.submit(task));
    }
    for (Future<?> future : futures) {
      future.get();
    }
  }

  static long handOver(BlockingQueue<Integer> queue) throws Exception {
    POOL.submit(
        () -> {
          for (int i = 0; i < 1000; i++) {
            queue.put(i);
          }
          return null;
        });
    long hash = 0;
    for (int i = 0; i < 1000; i++) {
      hash = 31 * hash + queue.take();
    }
    return hash;
  }

  static Object shareEverything() throws Exception {
    ConcurrentHashMap<String, Integer> counts = new ConcurrentHashMap<>();
    ConcurrentSkipListSet<Integer> seen = new ConcurrentSkipListSet<>();
    LongAdder sum = new LongAdder();
    AtomicInteger trips = new AtomicInteger();
    CyclicBarrier barrier = new CyclicBarrier(WORKERS, trips::incrementAndGet);
    ReentrantReadWriteLock fair = new ReentrantReadWriteLock(true);
    StampedLock stamps = new StampedLock();
    onEachWorker(
        () -> {
          for (int i = 0; i < 3000; i++) {
            counts.merge("key" + i % 7, 1, Integer::sum);
            seen.add(i * 7 % 1000);
            sum.add(i);
            fair.writeLock().lock();
            guarded++;
            fair.writeLock().unlock();
            long stamp = stamps.writeLock();
            stamped++;
            stamps.unlockWrite(stamp);
            if (i % 100 == 0) {
              barrier.await();
            }
          }
          return null;
        });
    return List.of(new TreeMap<>(counts), seen.size(), sum, trips, guarded, stamped);
  }

  public static void main(String[] arguments) throws Exception {
    Show.value("shared", Concurrency::shareEverything);
    Show.value("bounded", () -> handOver(new ArrayBlockingQueue<>(3)));
    Show.value("rendezvous", () -> handOver(new SynchronousQueue<>()));
    Show.value("transfer", () -> handOver(new LinkedTransferQueue<>()));
    Show.value("parallel", () -> LongStream.range(0, 50_000).parallel().map(n -> n * n).sum());
    Show.value(
        "futures",
        () ->
            CompletableFuture.supplyAsync(() -> 6, POOL)
                .thenCombineAsync(CompletableFuture.supplyAsync(() -> 7), (a, b) -> a * b)
                .get());
    Show.value("failure", () -> POOL.submit(() -> Integer.parseInt("x")).get());
    Future<?> stuck = POOL.submit(() -> new SynchronousQueue<>().take());
    Show.value("time-out", () -> stuck.get(10, TimeUnit.MILLISECONDS));
    Show.value("cancel", () -> stuck.cancel(true));
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    Show.value("later", () -> timer.schedule(() -> "ran", 10, TimeUnit.MILLISECONDS).get());
    timer.shutdown();
    POOL.shutdown();
    Show.value("ended", () -> POOL.awaitTermination(1, TimeUnit.MINUTES));
  }
}
