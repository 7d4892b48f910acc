package dev.inlay.benchmarks.results;

/**
 * The guest's heap during the measured iterations of all forks.
 *
 * @param pausedShare the part of that time that went on collections, from 0 to 1
 */
public record GuestMemory(
    double bytesPerOperation,
    double collectionsPerSecond,
    double pausedShare,
    long longestPauseNanos) {}
