package dev.inlay.runtime.heap;

/**
 * A heap's sizes at one moment, in bytes.
 *
 * @param tenured what the old generation and the large objects use
 * @param pinned what mirrors and static fields use; it counts as metadata, not towards the maximum
 * @param committed the size that the heap may reach before it has to grow
 */
public record HeapUsage(long nursery, long tenured, long pinned, long committed, long maximum) {
  public long used() {
    return nursery + tenured;
  }
}
