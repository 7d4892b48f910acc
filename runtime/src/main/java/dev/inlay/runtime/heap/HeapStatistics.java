package dev.inlay.runtime.heap;

/**
 * A heap's sizes, in bytes, and its collections so far.
 *
 * @param tenuredUsed the old generation and the large objects
 * @param pinnedUsed mirrors and static fields, which count as metadata and not towards the maximum
 * @param committed the size that the heap may reach before it has to grow
 */
public record HeapStatistics(
    long nurseryUsed,
    long tenuredUsed,
    long pinnedUsed,
    long peakUsed,
    long committed,
    long maximum,
    long nurseryCollections,
    long nurseryNanos,
    long fullCollections,
    long fullNanos,
    long longestPauseNanos) {

  public long used() {
    return nurseryUsed + tenuredUsed;
  }

  public long collections() {
    return nurseryCollections + fullCollections;
  }
}
