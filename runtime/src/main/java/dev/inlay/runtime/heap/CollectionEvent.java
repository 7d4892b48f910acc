package dev.inlay.runtime.heap;

/**
 * One finished collection.
 *
 * @param full whether it covered the whole heap, and not the nursery alone
 */
public record CollectionEvent(
    boolean full, Cause cause, HeapUsage before, HeapUsage after, long nanos) {

  /** Why a collection ran. */
  public enum Cause {
    ALLOCATION,
    REQUEST,
    METADATA,
    STRESS,
    /** The last try before an {@code OutOfMemoryError}: it clears soft references. */
    EXHAUSTION
  }
}
