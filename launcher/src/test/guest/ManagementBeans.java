// options: -Xmx64m -Dcase.name=beans
// modes: mixed stress
import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.GcInfo;
import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryNotificationInfo;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.lang.management.MonitorInfo;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.ReentrantLock;
import javax.management.Notification;
import javax.management.NotificationEmitter;
import javax.management.NotificationListener;
import javax.management.ObjectName;
import javax.management.openmbean.CompositeData;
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

  static MemoryPoolMXBean tenured() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
        .findFirst()
        .orElseThrow();
  }

  static void collectionNotifications() throws Exception {
    BlockingQueue<Notification> heard = new LinkedBlockingQueue<>();
    NotificationListener listener = (notification, unused) -> heard.add(notification);
    var full =
        ManagementFactory.getPlatformMXBeans(com.sun.management.GarbageCollectorMXBean.class)
            .stream()
            .filter(bean -> Arrays.asList(bean.getMemoryPoolNames()).contains(tenured().getName()))
            .findFirst()
            .orElseThrow();
    ((NotificationEmitter) full).addNotificationListener(listener, null, null);
    long earlier = full.getCollectionCount();
    System.gc();
    GarbageCollectionNotificationInfo news;
    do {
      news = GarbageCollectionNotificationInfo.from((CompositeData) heard.take().getUserData());
    } while (!news.getGcCause().equals("System.gc()"));
    ((NotificationEmitter) full).removeNotificationListener(listener);
    System.out.println(news.getGcAction() + " " + news.getGcName().equals(full.getName()));
    GcInfo info = news.getGcInfo();
    System.out.println(info.getId() > earlier && info.getId() <= full.getLastGcInfo().getId());
    long uptime = ManagementFactory.getRuntimeMXBean().getUptime();
    System.out.println(
        info.getStartTime() > 0 && info.getDuration() >= 0 && info.getEndTime() <= uptime);
    System.out.println(info.getMemoryUsageAfterGc().get(tenured().getName()).getUsed() > 0);
    System.out.println(
        info.getMemoryUsageBeforeGc().size() == ManagementFactory.getMemoryPoolMXBeans().size());
    System.out.println(info.get("GcThreadCount"));
  }

  static void thresholds() throws Exception {
    BlockingQueue<Notification> heard = new LinkedBlockingQueue<>();
    var memory = (NotificationEmitter) ManagementFactory.getMemoryMXBean();
    memory.addNotificationListener((notification, unused) -> heard.add(notification), null, null);
    MemoryPoolMXBean pool = tenured();
    long limit = used() + 10 * MEGABYTE;
    pool.setUsageThreshold(limit);
    for (int round = 0; round < 2; round++) {
      held = new byte[20 * MEGABYTE];
      System.gc();
      System.gc();
      print(heard.take(), limit);
      System.out.println(pool.isUsageThresholdExceeded() + " " + pool.getUsageThresholdCount());
      held = null;
      while (pool.isUsageThresholdExceeded()) {
        System.gc();
        Thread.sleep(10);
      }
    }
    pool.setUsageThreshold(0);
    pool.setCollectionUsageThreshold(1);
    for (int round = 0; round < 2; round++) {
      System.gc();
      print(heard.take(), 1);
    }
    System.out.println(pool.isCollectionUsageThresholdExceeded());
    pool.setCollectionUsageThreshold(0);
  }

  static void print(Notification notification, long limit) {
    var info = MemoryNotificationInfo.from((CompositeData) notification.getUserData());
    System.out.println(notification.getType() + " " + info.getCount());
    System.out.println(
        info.getPoolName().equals(tenured().getName()) && info.getUsage().getUsed() >= limit);
  }

  static void contention() throws InterruptedException {
    long self = Thread.currentThread().getId();
    System.out.println(THREADS.getThreadInfo(self).getWaitedTime());
    THREADS.setThreadContentionMonitoringEnabled(true);
    Object lock = new Object();
    synchronized (lock) {
      Thread blocked =
          reach(
              Thread.State.BLOCKED,
              "blocked",
              () -> {
                synchronized (lock) {
                  lock.notify();
                }
              });
      Thread.sleep(30);
      ThreadInfo info = THREADS.getThreadInfo(blocked.getId());
      System.out.println((info.getBlockedTime() >= 20) + " " + info.getWaitedTime());
    }
    System.out.println(THREADS.getThreadInfo(self).getWaitedTime() >= 20);
    THREADS.setThreadContentionMonitoringEnabled(false);
    System.out.println(THREADS.getThreadInfo(self).getBlockedTime());
  }

  static void flags() {
    var bean = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    Show.value("heap", () -> bean.getVMOption("MaxHeapSize"));
    Show.value("alignment", () -> bean.getVMOption("ObjectAlignmentInBytes"));
    Show.value("absent", () -> bean.getVMOption("Absent"));
    Show.value(
        "fixed",
        () -> {
          bean.setVMOption("MaxHeapSize", "1");
          return "set";
        });
    Show.value("all", () -> bean.getDiagnosticOptions() != null);
    // Compilation runs in the background, and this loop gives it both work and time.
    var compiler = ManagementFactory.getCompilationMXBean();
    long deadline = System.nanoTime() + 30_000_000_000L;
    while (compiler.getTotalCompilationTime() == 0 && System.nanoTime() < deadline) {
      Thread.onSpinWait();
    }
    System.out.println(compiler.getTotalCompilationTime() > 0);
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
      for (MonitorInfo held : info.getLockedMonitors()) {
        System.out.println(held.getLockedStackDepth() + " " + held.getLockedStackFrame());
      }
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
    contention();
    deadlock();
    collectionNotifications();
    thresholds();
    flags();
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
