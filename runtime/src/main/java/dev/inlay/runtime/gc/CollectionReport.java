package dev.inlay.runtime.gc;

import dev.inlay.runtime.heap.CollectionEvent;
import java.util.Map;

/**
 * One collection as the management beans describe it.
 *
 * @param number its place among the collections of its kind, from 1
 * @param startMillis when it began, counted from the machine's start
 */
public record CollectionReport(
    CollectionEvent event,
    long number,
    long startMillis,
    long endMillis,
    Map<MemoryPool, MemoryPool.Usage> before,
    Map<MemoryPool, MemoryPool.Usage> after) {

  /** Whether it freed what it could in this pool. */
  public boolean collected(MemoryPool pool) {
    return event.full() || pool == MemoryPool.NURSERY;
  }
}
