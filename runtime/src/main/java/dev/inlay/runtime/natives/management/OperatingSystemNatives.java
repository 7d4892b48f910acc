package dev.inlay.runtime.natives.management;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import java.lang.management.ManagementFactory;

/**
 * The natives of the operating system's bean. The guest shares the host's process, so it asks the
 * host's.
 */
@NativesOf("com/sun/management/internal/OperatingSystemImpl")
public final class OperatingSystemNatives {
  private OperatingSystemNatives() {}

  @Native
  public static void initialize0() {}

  @Native
  public static long getCommittedVirtualMemorySize0() {
    return host().getCommittedVirtualMemorySize();
  }

  @Native
  public static long getFreeMemorySize0() {
    return host().getFreeMemorySize();
  }

  @Native
  public static long getTotalMemorySize0() {
    return host().getTotalMemorySize();
  }

  @Native
  public static long getFreeSwapSpaceSize0() {
    return host().getFreeSwapSpaceSize();
  }

  @Native
  public static long getTotalSwapSpaceSize0() {
    return host().getTotalSwapSpaceSize();
  }

  @Native
  public static long getMaxFileDescriptorCount0() {
    return host().getMaxFileDescriptorCount();
  }

  @Native
  public static long getOpenFileDescriptorCount0() {
    return host().getOpenFileDescriptorCount();
  }

  @Native
  public static long getProcessCpuTime0() {
    return host().getProcessCpuTime();
  }

  @Native
  public static double getProcessCpuLoad0() {
    return host().getProcessCpuLoad();
  }

  @Native
  public static double getCpuLoad0() {
    return host().getCpuLoad();
  }

  private static UnixOperatingSystemMXBean host() {
    return ManagementFactory.getPlatformMXBean(UnixOperatingSystemMXBean.class);
  }
}
