package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.ForceInline;

/** A growing stack of numbers outside the host's heap. Hot loops keep {@code top} in a local. */
final class LongStack {
  private static final long INITIAL_SIZE = 32 << 10;

  @Address long base = Memory.allocate(INITIAL_SIZE);
  @Address long top = base;
  @Address long limit = base + INITIAL_SIZE;

  @ForceInline
  void push(long value) {
    if (top == limit) {
      reserve(Long.BYTES);
    }
    Memory.putLong(top, value);
    top += Long.BYTES;
  }

  long pop() {
    top -= Long.BYTES;
    return Memory.getLong(top);
  }

  boolean isEmpty() {
    return top == base;
  }

  long size() {
    return (top - base) / Long.BYTES;
  }

  long get(long index) {
    return Memory.getLong(base + index * Long.BYTES);
  }

  /** Makes room for so many more bytes. The stack may move. */
  @DontInline
  void reserve(long bytes) {
    if (top + bytes > limit) {
      resize(2 * (top - base + bytes));
    }
  }

  /** Empties the stack, and gives back the memory of one that grew large. */
  void clear() {
    top = base;
    if (limit - base > 32 * INITIAL_SIZE) {
      resize(INITIAL_SIZE);
    }
  }

  void free() {
    Memory.free(base);
  }

  private void resize(long size) {
    long used = top - base;
    base = Memory.reallocate(base, size);
    top = base + used;
    limit = base + size;
  }
}
