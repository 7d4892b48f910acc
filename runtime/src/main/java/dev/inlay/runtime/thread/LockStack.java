package dev.inlay.runtime.thread;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import java.util.function.LongConsumer;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The objects that one thread has locked, with an entry for each time that it did. This is the only
 * record of who owns a lock and how often, so the status word keeps its room for the hash.
 *
 * <pre>
 * | guard | object, 1 if outermost | object, 0 if nested | ...   &lt;- top
 * </pre>
 */
public final class LockStack {
  private static final int ENTRY = 16;
  private static final int OUTERMOST = 8;
  private static final int FIRST_ENTRIES = 16;

  private @Address long base = Memory.allocate(FIRST_ENTRIES * ENTRY);
  private @Address long top = base + ENTRY;
  private @Address long limit = base + FIRST_ENTRIES * ENTRY;

  /** An object that the thread has unlocked, but whose status word does not say so yet; or 0. */
  @Ref long kept;

  LockStack() {
    Memory.putLong(base, 0);
  }

  /** Visits the slot of each entry, oldest first. */
  public void visit(LongConsumer slots) {
    for (long entry = base + ENTRY; entry < top; entry += ENTRY) {
      slots.accept(entry);
    }
  }

  public boolean contains(@Ref long object) {
    return find(object) != base;
  }

  @ForceInline
  boolean isFull() {
    return top == limit;
  }

  /** The object that was locked last, or 0. */
  @ForceInline
  @Ref
  long peek() {
    return Memory.getLong(top - ENTRY);
  }

  @ForceInline
  boolean isTopOutermost() {
    return Memory.getLong(top - ENTRY + OUTERMOST) != 0;
  }

  @ForceInline
  void push(@Ref long object, boolean outermost) {
    long entry = top;
    Memory.putLong(entry, object);
    Memory.putLong(entry + OUTERMOST, outermost ? 1 : 0);
    top = entry + ENTRY;
  }

  @ForceInline
  void pop() {
    top -= ENTRY;
  }

  /** Removes an object's newest entry, which must exist, and tells whether it was the last. */
  boolean remove(@Ref long object) {
    long entry = find(object);
    boolean outermost = Memory.getLong(entry + OUTERMOST) != 0;
    top -= ENTRY;
    if (entry != top) {
      Memory.copy(entry + ENTRY, entry, top - entry);
    }
    return outermost;
  }

  void makeRoom() {
    if (isFull()) {
      long size = limit - base;
      base = Memory.reallocate(base, 2 * size);
      top = base + size;
      limit = top + size;
    }
  }

  void free() {
    Memory.free(base);
  }

  private @Address long find(@Ref long object) {
    long entry = top - ENTRY;
    while (entry != base && Memory.getLong(entry) != object) {
      entry -= ENTRY;
    }
    return entry;
  }
}
