package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.gc.MemoryPool;
import dev.inlay.runtime.heap.HeapStatistics;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The natives of the collectors' beans. */
@NativesOf({"sun/management/GarbageCollectorImpl", "sun/management/MemoryManagerImpl"})
public final class CollectorNatives {
  private CollectorNatives() {}

  @Native
  public static long getCollectionCount(VmThread thread, Handle self) {
    HeapStatistics heap = thread.vm.heap.statistics();
    return MemoryBeans.isFullCollector(thread, self)
        ? heap.fullCollections()
        : heap.nurseryCollections();
  }

  @Native
  public static long getCollectionTime(VmThread thread, Handle self) {
    HeapStatistics heap = thread.vm.heap.statistics();
    return TimeUnit.NANOSECONDS.toMillis(
        MemoryBeans.isFullCollector(thread, self) ? heap.fullNanos() : heap.nurseryNanos());
  }

  @Native
  public static Handle getMemoryPools0(VmThread thread, Handle self) {
    return MemoryBeans.pools(
        thread,
        MemoryBeans.isFullCollector(thread, self)
            ? List.of(MemoryPool.values())
            : List.of(MemoryPool.NURSERY));
  }
}
