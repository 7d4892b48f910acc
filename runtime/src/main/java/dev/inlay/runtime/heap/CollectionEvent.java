package dev.inlay.runtime.heap;

/**
 * One finished collection. Sizes are in bytes.
 *
 * @param full whether it covered the whole heap, and not the nursery alone
 */
public record CollectionEvent(
    boolean full, Cause cause, long usedBefore, long usedAfter, long committed, long nanos) {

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
