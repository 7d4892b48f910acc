package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The natives behind the runtime, class-loading and compilation beans, and the counts of threads.
 */
@NativesOf({"sun/management/VMManagementImpl", "sun/management/ClassLoadingImpl"})
public final class MachineNatives {
  private static final List<String> SUPPORTED =
      List.of(
          "compTimeMonitoringSupport",
          "gcNotificationSupport",
          "threadContentionMonitoringSupport",
          "currentThreadCpuTimeSupport",
          "otherThreadCpuTimeSupport",
          "objectMonitorUsageSupport",
          "synchronizerUsageSupport",
          "threadAllocatedMemorySupport");

  private MachineNatives() {}

  @Native
  public static String getVersion0(VmThread thread) {
    return thread.vm.jdk.release.managementVersion;
  }

  @Native
  public static void initOptionalSupportFields(VmThread thread) {
    VmClass type = thread.bootClass("sun/management/VMManagementImpl");
    for (String name : SUPPORTED) {
      type.field(name).setInt(type.mirror(), 1);
    }
  }

  /** The thread bean asks once, and from then on keeps the switches itself. */
  @Native({"isThreadCpuTimeEnabled", "isThreadAllocatedMemoryEnabled"})
  public static boolean isMeasuredFromTheStart() {
    return true;
  }

  @Native
  public static boolean isThreadContentionMonitoringEnabled(VmThread thread) {
    return thread.vm.threads.timesPauses;
  }

  @Native
  public static long getTotalCompileTime(VmThread thread) {
    return TimeUnit.NANOSECONDS.toMillis(thread.vm.counters.compilationNanos.get());
  }

  @Native
  public static long getTotalClassCount(VmThread thread) {
    return thread.vm.counters.loadedClasses.get();
  }

  @Native
  public static long getUnloadedClassCount(VmThread thread) {
    return thread.vm.counters.unloadedClasses.get();
  }

  @Native
  public static boolean getVerboseClass(VmThread thread) {
    return thread.vm.options.logClassLoading;
  }

  @Native
  public static void setVerboseClass(VmThread thread, boolean verbose) {
    thread.vm.options.logClassLoading = verbose;
  }

  @Native
  public static boolean getVerboseGC(VmThread thread) {
    return thread.vm.options.logGc;
  }

  @Native
  public static int getProcessId() {
    return (int) ProcessHandle.current().pid();
  }

  @Native
  public static Handle getVmArguments0(VmThread thread) {
    return GuestArrays.ofStrings(thread, thread.vm.options.arguments);
  }

  @Native
  public static long getStartupTime(VmThread thread) {
    return thread.vm.counters.startMillis;
  }

  @Native
  public static long getUptime0(VmThread thread) {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - thread.vm.counters.startNanos);
  }

  @Native
  public static int getAvailableProcessors() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Native
  public static long getTotalThreadCount(VmThread thread) {
    return thread.vm.threads.census().started();
  }

  @Native
  public static int getLiveThreadCount(VmThread thread) {
    return thread.vm.threads.census().live();
  }

  @Native
  public static int getPeakThreadCount(VmThread thread) {
    return thread.vm.threads.census().peak();
  }

  @Native
  public static int getDaemonThreadCount(VmThread thread) {
    return thread.vm.threads.census().daemons();
  }
}
