package dev.inlay.runtime.heap;

/** A heap's sizes now, and its collections so far. */
public record HeapStatistics(
    HeapUsage usage,
    long nurseryCollections,
    long nurseryNanos,
    long fullCollections,
    long fullNanos,
    long longestPauseNanos) {

  public long collections() {
    return nurseryCollections + fullCollections;
  }
}
