package dev.inlay.runtime.gc;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.heap.HeapUsage;

/** The parts of the machine's memory that the management beans tell apart. */
public enum MemoryPool {
  NURSERY("Nursery"),
  TENURED("Tenured Gen"),
  METADATA("Metaspace");

  /** The sizes of a pool or of the heap, in bytes; -1 stands for no maximum. */
  public record Usage(long initial, long used, long committed, long maximum) {}

  public final String beanName;

  MemoryPool(String beanName) {
    this.beanName = beanName;
  }

  /** The two heap pools share one maximum, and the room that is free counts to the tenured one. */
  public Usage usage(Vm vm, HeapUsage heap) {
    long metadata = vm.methodArea.metadata.used() + vm.methodArea.budget.charged() + heap.pinned();
    long limit = vm.options.maximumMetadataSize;
    return switch (this) {
      case NURSERY -> new Usage(0, heap.nursery(), heap.nursery(), -1);
      case TENURED ->
          new Usage(
              Math.min(vm.options.initialHeapSize, heap.maximum()),
              heap.tenured(),
              heap.committed() - heap.nursery(),
              heap.maximum());
      case METADATA ->
          new Usage(
              0, metadata, metadata, limit == Long.MAX_VALUE ? -1 : Math.max(limit, metadata));
    };
  }
}
