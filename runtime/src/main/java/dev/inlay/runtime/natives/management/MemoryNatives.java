package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.gc.MemoryPool;
import dev.inlay.runtime.heap.HeapUsage;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;

/** The natives of the memory bean. */
@NativesOf("sun/management/MemoryImpl")
public final class MemoryNatives {
  private MemoryNatives() {}

  @Native
  public static Handle getMemoryPools0(VmThread thread) {
    return MemoryBeans.pools(thread, List.of(MemoryPool.values()));
  }

  @Native
  public static Handle getMemoryManagers0(VmThread thread) {
    return MemoryBeans.collectors(thread, true);
  }

  @Native
  public static Handle getMemoryUsage0(VmThread thread, boolean ofHeap) {
    HeapUsage heap = thread.vm.heap.statistics().usage();
    long initial = MemoryPool.TENURED.usage(thread.vm, heap).initial();
    return MemoryBeans.usage(
        thread,
        ofHeap
            ? new MemoryPool.Usage(initial, heap.used(), heap.committed(), heap.maximum())
            : MemoryPool.METADATA.usage(thread.vm, heap));
  }

  @Native
  public static void setVerboseGC(VmThread thread, boolean verbose) {
    thread.vm.options.logGc = verbose;
  }
}
