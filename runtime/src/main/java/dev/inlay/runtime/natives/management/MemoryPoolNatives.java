package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.gc.MemoryPool;
import dev.inlay.runtime.gc.PoolHistory;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.Objects;

/** The natives of the memory pools' beans. */
@NativesOf("sun/management/MemoryPoolImpl")
public final class MemoryPoolNatives {
  private MemoryPoolNatives() {}

  @Native
  public static Handle getUsage0(VmThread thread, Handle self) {
    return MemoryBeans.usage(thread, history(thread).current(MemoryBeans.poolOf(thread, self)));
  }

  @Native
  public static Handle getPeakUsage0(VmThread thread, Handle self) {
    return MemoryBeans.usage(thread, history(thread).peak(MemoryBeans.poolOf(thread, self)));
  }

  @Native
  public static Handle getCollectionUsage0(VmThread thread, Handle self) {
    MemoryPool pool = MemoryBeans.poolOf(thread, self);
    return pool == MemoryPool.METADATA
        ? thread.handle(0)
        : MemoryBeans.usage(thread, history(thread).afterCollection(pool));
  }

  @Native
  public static void resetPeakUsage0(VmThread thread, Handle self) {
    history(thread).resetPeak(MemoryBeans.poolOf(thread, self));
  }

  @Native
  public static Handle getMemoryManagers0(VmThread thread, Handle self) {
    return MemoryBeans.collectors(thread, MemoryBeans.poolOf(thread, self) == MemoryPool.NURSERY);
  }

  /** The bean registers a sensor once, before it first sets the threshold. */
  @Native
  public static void setPoolUsageSensor(VmThread thread, Handle self, Handle sensor) {
    Threshold threshold = new Threshold(MemoryBeans.keep(thread, sensor), false);
    Notifications.of(thread).usageThresholds.put(MemoryBeans.poolOf(thread, self), threshold);
  }

  @Native
  public static void setPoolCollectionSensor(VmThread thread, Handle self, Handle sensor) {
    Threshold threshold = new Threshold(MemoryBeans.keep(thread, sensor), true);
    Notifications.of(thread).collectionThresholds.put(MemoryBeans.poolOf(thread, self), threshold);
  }

  @Native
  public static void setUsageThreshold0(VmThread thread, Handle self, long previous, long bytes) {
    MemoryPool pool = MemoryBeans.poolOf(thread, self);
    Notifications notifications = Notifications.of(thread);
    Objects.requireNonNull(notifications.usageThresholds.get(pool)).limit = bytes;
    notifications.checkUsage(pool);
  }

  @Native
  public static void setCollectionThreshold0(
      VmThread thread, Handle self, long previous, long bytes) {
    MemoryPool pool = MemoryBeans.poolOf(thread, self);
    Objects.requireNonNull(Notifications.of(thread).collectionThresholds.get(pool)).limit = bytes;
  }

  private static PoolHistory history(VmThread thread) {
    return thread.vm.mutators.poolHistory;
  }
}
