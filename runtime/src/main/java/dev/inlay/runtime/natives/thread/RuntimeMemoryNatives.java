package dev.inlay.runtime.natives.thread;

import dev.inlay.runtime.heap.HeapUsage;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;

/** The natives of {@code Runtime} that concern the heap. */
@NativesOf("java/lang/Runtime")
public final class RuntimeMemoryNatives {
  private RuntimeMemoryNatives() {}

  @Native
  public static void gc(VmThread thread) {
    if (thread.vm.options.collectsOnRequest) {
      thread.vm.heap.collect(thread);
    }
  }

  @Native
  public static long freeMemory(VmThread thread) {
    HeapUsage heap = thread.vm.heap.statistics().usage();
    return heap.committed() - heap.used();
  }

  @Native
  public static long totalMemory(VmThread thread) {
    return thread.vm.heap.statistics().usage().committed();
  }

  @Native
  public static long maxMemory(VmThread thread) {
    return thread.vm.heap.statistics().usage().maximum();
  }
}
