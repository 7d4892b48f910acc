package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.LongConsumer;

/** Slots at fixed addresses that hold references, for code and tables that outlive collections. */
public final class RootArea {
  private static final int FIRST_CHUNK_SLOTS = 8;
  private static final int LARGEST_CHUNK_SLOTS = 1024;

  private record Chunk(@Address long start, @Address long end) {}

  private final List<Chunk> chunks = new ArrayList<>();
  private final Deque<Long> freeSlots = new ArrayDeque<>();
  private @Address long top;
  private @Address long end;

  /** Returns the address of a new slot that holds the reference. */
  public synchronized @Address long add(@Ref long object) {
    long slot = freeSlots.isEmpty() ? freshSlot() : freeSlots.pop();
    Memory.putLong(slot, object);
    return slot;
  }

  public synchronized void remove(@Address long slot) {
    Memory.putLong(slot, 0);
    freeSlots.push(slot);
  }

  /** Visits the slots that are not null. The world must be stopped. */
  public void visit(LongConsumer visitor) {
    for (Chunk chunk : chunks) {
      long limit = chunk.end == end ? top : chunk.end;
      for (long slot = chunk.start; slot < limit; slot += Long.BYTES) {
        if (Memory.getLong(slot) != 0) {
          visitor.accept(slot);
        }
      }
    }
  }

  public synchronized void free() {
    for (Chunk chunk : chunks) {
      Memory.free(chunk.start);
    }
    chunks.clear();
    freeSlots.clear();
    top = 0;
    end = 0;
  }

  private @Address long freshSlot() {
    if (top == end) {
      int slots = Math.min(FIRST_CHUNK_SLOTS << Math.min(chunks.size(), 16), LARGEST_CHUNK_SLOTS);
      top = Memory.allocate((long) slots * Long.BYTES);
      end = top + (long) slots * Long.BYTES;
      chunks.add(new Chunk(top, end));
    }
    top += Long.BYTES;
    return top - Long.BYTES;
  }
}
