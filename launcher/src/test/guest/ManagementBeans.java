// options: -Xmx64m -Dcase.name=beans
// modes: mixed stress
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.concurrent.locks.ReentrantLock;
import javax.management.ObjectName;
import support.Show;

/** What the platform's beans say about memory, collections, threads and deadlocks. */
public class ManagementBeans {
  static final int MEGABYTE = 1 << 20;
  static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  static volatile Object held;

  static long used() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  static long collections() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
        .sum();
  }

  static void memory() {
    var threads = (com.sun.management.ThreadMXBean) THREADS;
    long collections = collections();
    long before = used();
    long allocated = threads.getCurrentThreadAllocatedBytes();
    held = new byte[20 * MEGABYTE];
    System.out.println((threads.getCurrentThreadAllocatedBytes() - allocated) / MEGABYTE);
    // HotSpot's own figure moves by a megabyte from run to run.
    System.out.println(Math.abs(used() - before - 20L * MEGABYTE) < 2 * MEGABYTE);
    System.out.println(collections() >= collections + 2);
    MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
    System.out.println(heap.getMax() == Runtime.getRuntime().maxMemory());
    System.out.println(heap.getMax() > 60 * MEGABYTE && heap.getMax() <= 64 * MEGABYTE);
    held = null;
    used();
    long peak = 0;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      if (pool.getType() == MemoryType.HEAP && pool.getMemoryManagerNames().length > 0) {
        peak = Math.max(peak, pool.getPeakUsage().getUsed() - pool.getCollectionUsage().getUsed());
      }
    }
    System.out.println(peak > 19 * MEGABYTE);
    System.out.println(ManagementFactory.getMemoryMXBean().getNonHeapMemoryUsage().getUsed() > 0);
  }

  static Thread reach(Thread.State state, String name, Runnable body) throws InterruptedException {
    Thread thread = new Thread(body, name);
    thread.setDaemon(true);
    thread.start();
    while (thread.getState() != state) {
      Thread.sleep(1);
    }
    return thread;
  }

  static void deadlock() throws InterruptedException {
    ReentrantLock lock = new ReentrantLock();
    StringBuilder monitor = new StringBuilder();
    System.out.println(Arrays.toString(THREADS.findDeadlockedThreads()));
    Thread first =
        reach(
            Thread.State.TIMED_WAITING,
            "first",
            () -> {
              synchronized (monitor) {
                while (!lock.isLocked()) {
                  java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
                }
                lock.lock();
              }
            });
    Thread second =
        reach(
            Thread.State.BLOCKED,
            "second",
            () -> {
              lock.lock();
              synchronized (monitor) {
                monitor.append("never");
              }
            });
    while (first.getState() != Thread.State.WAITING) {
      Thread.sleep(1);
    }
    System.out.println(THREADS.findDeadlockedThreads().length);
    System.out.println(Arrays.toString(THREADS.findMonitorDeadlockedThreads()));
    long[] ids = {first.getId(), second.getId()};
    for (ThreadInfo info : THREADS.getThreadInfo(ids, true, true)) {
      System.out.println(info.getThreadName() + " " + info.getThreadState());
      System.out.println(info.getLockInfo().getClassName() + " of " + info.getLockOwnerName());
      System.out.println(info.getLockedMonitors().length);
      System.out.println(info.getLockedSynchronizers().length);
      System.out.println(info.getStackTrace()[0].getMethodName());
    }
    System.out.println(THREADS.getThreadInfo(Long.MAX_VALUE));
    System.out.println(Thread.getAllStackTraces().get(second)[0].getMethodName());
    System.out.println(THREADS.getThreadCount() == THREADS.getAllThreadIds().length);
    System.out.println(THREADS.getThreadCpuTime(first.getId()) > 0);
  }

  public static void main(String[] arguments) throws Exception {
    memory();
    deadlock();
    var runtime = ManagementFactory.getRuntimeMXBean();
    System.out.println(runtime.getInputArguments().contains("-Dcase.name=beans"));
    System.out.println(runtime.getPid() == ProcessHandle.current().pid());
    System.out.println(runtime.getStartTime() <= System.currentTimeMillis());
    System.out.println(ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() > 400);
    System.out.println(ManagementFactory.getOperatingSystemMXBean().getAvailableProcessors());
    ObjectName memory = new ObjectName(ManagementFactory.MEMORY_MXBEAN_NAME);
    Show.value(
        "through the server",
        () -> ManagementFactory.getPlatformMBeanServer().getAttribute(memory, "Verbose"));
  }
}
