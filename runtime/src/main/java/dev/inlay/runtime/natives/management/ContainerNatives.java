package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;

/** The native that lets the library read a container's limits for itself. */
@NativesOf("jdk/internal/platform/CgroupMetrics")
public final class ContainerNatives {
  private ContainerNatives() {}

  /** The figures that the host gives take those limits into account already. */
  @Native
  public static boolean isUseContainerSupport() {
    return false;
  }
}
