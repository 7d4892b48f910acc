package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import java.util.ArrayList;
import java.util.List;

/**
 * Where objects begin: eden, between two survivor regions. Eden and either neighbour form one range
 * of addresses, so two comparisons tell whether an object is to be copied.
 */
final class Nursery {
  private static final int SMALLEST_REFILL = 1 << 10;

  /** Small enough to stay in the first-level cache between being zeroed and being used. */
  private static final int LARGEST_REFILL = 128 << 10;

  final Region eden = new Region();

  /** Holds the survivors of the last collection. */
  Region survivors = new Region();

  /** Empty between collections. */
  Region reserve = new Region();

  @Address long start;
  @Address long end;

  /** The addresses set aside for eden, of which {@link #eden} is the part in use. */
  @Address long edenStart;

  @Address long edenEnd;

  private final List<AllocationBuffer> buffers = new ArrayList<>();

  /** Moves the nursery, which must be empty. */
  void place(@Address long at, long size) {
    long survivorSize = (size / 8) & -CardTable.CARD_SIZE;
    start = at;
    end = at + size;
    edenStart = start + survivorSize;
    edenEnd = end - survivorSize;
    survivors.reset(start, edenStart);
    reserve.reset(edenEnd, end);
    eden.reset(edenStart, edenStart);
  }

  void swapSurvivors() {
    Region emptied = survivors;
    emptied.top = emptied.bottom;
    survivors = reserve;
    reserve = emptied;
  }

  long edenCapacity() {
    return edenEnd - edenStart;
  }

  /** The bytes that a collection would have to copy if everything lived. */
  long extent() {
    return eden.used() + survivors.used();
  }

  long used() {
    long used = extent();
    for (int i = 0; i < buffers.size(); i++) {
      used -= buffers.get(i).unused();
    }
    return used;
  }

  /** Takes room for one object, not yet zeroed, or returns 0. */
  @Address
  long take(AllocationBuffer buffer, long size) {
    if (size > eden.room()) {
      return 0;
    }
    long object = eden.top;
    eden.top += size;
    buffer.granted += size;
    return object;
  }

  /** Takes room for an object and makes what follows it the buffer. Nothing is zeroed yet. */
  @Address
  long takeAndRefill(AllocationBuffer buffer, long size) {
    int refill = Math.min(Math.max(2 * buffer.refillSize, SMALLEST_REFILL), LARGEST_REFILL);
    long object = take(buffer, Math.max(size, Math.min(size + refill, eden.room())));
    if (object != 0) {
      buffer.empty();
      buffer.refillSize = refill;
      buffer.top = object + size;
      buffer.end = eden.top;
      if (!buffer.listed) {
        buffer.listed = true;
        buffers.add(buffer);
      }
    }
    return object;
  }

  /** Whether giving up what is left of a buffer wastes little. */
  static boolean isSpent(AllocationBuffer buffer) {
    return buffer.end - buffer.top <= buffer.refillSize / 16;
  }

  void emptyBuffers() {
    for (int i = 0; i < buffers.size(); i++) {
      AllocationBuffer buffer = buffers.get(i);
      buffer.empty();
      buffer.refillSize /= 4;
      buffer.listed = false;
    }
    buffers.clear();
  }
}
