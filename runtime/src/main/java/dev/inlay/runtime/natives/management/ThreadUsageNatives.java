package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.function.ToLongFunction;

/** The natives of the thread bean that tell a thread's processor time, pauses and allocation. */
@NativesOf("sun/management/ThreadImpl")
public final class ThreadUsageNatives {
  private static final long NO_SUCH_THREAD = -1;

  private ThreadUsageNatives() {}

  @Native
  public static long getThreadTotalCpuTime0(VmThread thread, long id) {
    return measure(thread, id, ThreadUsageNatives::totalTime);
  }

  @Native
  public static void getThreadTotalCpuTime1(VmThread thread, Handle ids, Handle results) {
    measureAll(thread, ids, results, ThreadUsageNatives::totalTime);
  }

  @Native
  public static long getThreadUserCpuTime0(VmThread thread, long id) {
    return measure(thread, id, ThreadUsageNatives::userTime);
  }

  @Native
  public static void getThreadUserCpuTime1(VmThread thread, Handle ids, Handle results) {
    measureAll(thread, ids, results, ThreadUsageNatives::userTime);
  }

  @Native
  public static long getThreadAllocatedMemory0(VmThread thread, long id) {
    return measure(thread, id, VmThread::allocatedBytes);
  }

  @Native
  public static void getThreadAllocatedMemory1(VmThread thread, Handle ids, Handle results) {
    measureAll(thread, ids, results, VmThread::allocatedBytes);
  }

  @Native
  public static long getTotalThreadAllocatedMemory(VmThread thread) {
    return thread.vm.threads.allocatedBytes();
  }

  /** Measuring costs nothing, so it goes on; the bean hides the figures while it is off. */
  @Native({"setThreadCpuTimeEnabled0", "setThreadAllocatedMemoryEnabled0"})
  public static void setEnabled(boolean enabled) {}

  @Native
  public static void setThreadContentionMonitoringEnabled0(VmThread thread, boolean enabled) {
    thread.vm.threads.timesPauses = enabled;
  }

  /** The bean only ever asks this for all threads. */
  @Native
  public static void resetContentionTimes0(VmThread thread, long unusedId) {
    for (VmThread other : thread.vm.threads.all()) {
      other.parker.times.reset();
    }
  }

  @Native
  public static void resetPeakThreadCount0(VmThread thread) {
    thread.vm.threads.resetPeak();
  }

  /** An id of 0 means the current thread. */
  private static long measure(VmThread thread, long id, ToLongFunction<VmThread> figure) {
    VmThread target = id == 0 ? thread : thread.vm.threads.findByThreadId(id);
    return target == null ? NO_SUCH_THREAD : figure.applyAsLong(target);
  }

  private static void measureAll(
      VmThread thread, Handle ids, Handle results, ToLongFunction<VmThread> figure) {
    for (int i = 0; i < ObjectLayout.length(ids.get()); i++) {
      long id = Memory.getLong(GuestArrays.element(ids.get(), i, Kind.LONG.shift));
      long value = measure(thread, id, figure);
      Memory.putLong(GuestArrays.element(results.get(), i, Kind.LONG.shift), value);
    }
  }

  private static long totalTime(VmThread thread) {
    Thread host = thread.parker.host();
    return host == null ? 0 : hostBean().getThreadCpuTime(idOf(host));
  }

  private static long userTime(VmThread thread) {
    Thread host = thread.parker.host();
    return host == null ? 0 : hostBean().getThreadUserTime(idOf(host));
  }

  @SuppressWarnings("deprecation") // JDK 17 lacks its replacement.
  private static long idOf(Thread host) {
    return host.getId();
  }

  private static ThreadMXBean hostBean() {
    return ManagementFactory.getThreadMXBean();
  }
}
