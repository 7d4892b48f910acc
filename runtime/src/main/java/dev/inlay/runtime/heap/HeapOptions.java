package dev.inlay.runtime.heap;

/**
 * The sizes of a heap, in bytes.
 *
 * @param initialSize how much may be in use before the first full collection
 * @param stressInterval collect at every so many allocations and check the heap; 0 turns it off
 * @param checked whether to check the heap after each collection in any case
 */
public record HeapOptions(
    long initialSize, long maximumSize, int stressInterval, boolean checked) {}
