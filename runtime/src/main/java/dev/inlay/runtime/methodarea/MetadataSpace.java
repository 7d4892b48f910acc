package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The raw memory of the method area. It is one region, so an {@code int} offset names anything in
 * it. It starts with a table of each method's entry to the interpreter.
 */
public final class MetadataSpace {
  public static final int MAXIMUM_METHODS = 1 << 22;

  private static final long CAPACITY = 1L << 30;

  public final @Address long base = Memory.allocate(CAPACITY);

  private final Map<Integer, Deque<Integer>> freeBlocks = new HashMap<>();
  private int top = MAXIMUM_METHODS * Integer.BYTES;
  private long used;

  /** Where the offset of a method's decoded code is kept; 0 there means "call its code object". */
  @ForceInline
  public static @Address long interpreterEntry(@Address long base, int methodId) {
    return base + (long) methodId * Integer.BYTES;
  }

  /** Returns the offset of a zeroed block. The size is a multiple of 16. */
  synchronized int allocate(int size) {
    Deque<Integer> free = freeBlocks.get(size);
    int offset;
    if (free != null && !free.isEmpty()) {
      offset = free.pop();
    } else if (size <= CAPACITY - top) {
      offset = top;
      top += size;
    } else {
      throw GuestException.of("OutOfMemoryError", "Metaspace");
    }
    used += size;
    Memory.fill(base + offset, size, (byte) 0);
    return offset;
  }

  synchronized void free(int offset, int size) {
    used -= size;
    freeBlocks.computeIfAbsent(size, unused -> new ArrayDeque<>()).push(offset);
  }

  public synchronized long used() {
    return used;
  }
}
