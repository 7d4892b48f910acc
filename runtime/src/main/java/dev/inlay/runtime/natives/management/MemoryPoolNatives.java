package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.gc.MemoryPool;
import dev.inlay.runtime.gc.PoolHistory;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;

/** The natives of the memory pools' beans. The pools have no thresholds, and so no sensors. */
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
    return MemoryBeans.collectors(
        thread,
        MemoryBeans.poolOf(thread, self) == MemoryPool.NURSERY
            ? List.of(MemoryBeans.NURSERY_COLLECTOR, MemoryBeans.FULL_COLLECTOR)
            : List.of(MemoryBeans.FULL_COLLECTOR));
  }

  private static PoolHistory history(VmThread thread) {
    return thread.vm.mutators.poolHistory;
  }
}
