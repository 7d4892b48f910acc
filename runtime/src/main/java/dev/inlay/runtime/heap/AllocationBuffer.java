package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;

/**
 * A thread's private stretch of the nursery. The thread allocates by advancing {@code top} while
 * the object fits below {@code end}, and otherwise calls {@link Heap#allocate}. The bytes between
 * the two are zero. A collection empties every buffer.
 */
public class AllocationBuffer {
  public @Address long top;
  public @Address long end;

  /** The size of the next refill. It grows with use, so that idle threads hold little. */
  int refillSize;

  /** Whether the nursery lists this buffer for emptying. */
  boolean listed;

  /** The bytes handed to this thread, less those it gave back. */
  long granted;

  /** The bytes that this buffer's thread has ever allocated. */
  public final long allocatedBytes() {
    return granted - unused();
  }

  final long unused() {
    // Another thread may read the two ends in the middle of a refill.
    long rest = end - top;
    return rest < 0 || rest > refillSize ? 0 : rest;
  }

  final void empty() {
    granted -= end - top;
    top = 0;
    end = 0;
  }
}
