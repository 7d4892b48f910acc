package dev.inlay.runtime.heap;

/**
 * The sizes of a heap, in bytes.
 *
 * @param initialSize how much may be in use before the first full collection
 * @param stressInterval collect at every so many allocations and check the heap; 0 turns it off
 * @param checked whether to check the heap after each collection in any case
 * @param discreet whether to leave references alone until the guest asks or room runs short, so
 *     that what it does hardly depends on when collections happen
 */
public record HeapOptions(
    long initialSize, long maximumSize, int stressInterval, boolean checked, boolean discreet) {}
