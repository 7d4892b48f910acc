package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;

/** Decides how large the spaces are, and when the next collection must be a full one. */
final class Sizing {
  private static final long MEGABYTE = 1 << 20;
  private static final long FIRST_EDEN = 4 * MEGABYTE;

  /** Eden grows past this only in step with the old generation: it bounds the pauses. */
  private static final long USUAL_LARGEST_EDEN = 128 * MEGABYTE;

  private static final long LARGEST_NURSERY = 1024 * MEGABYTE;
  private static final long LEAST_HEADROOM = 64 * MEGABYTE;

  /** Eden doubles when collecting it takes more than one part in this many of the time. */
  private static final int TIME_PARTS = 50;

  private final Spaces spaces;
  private final long maximum;
  private final long initial;
  private long edenSize = FIRST_EDEN;
  private long tenuredLimit;
  private int tenuringAge = Scavenger.OLDEST;
  private long lastEnd = System.nanoTime();

  /** The bytes of large objects asked for since the last full collection. */
  private long largeDemand;

  private boolean crowded;

  Sizing(Spaces spaces, HeapOptions options) {
    this.spaces = spaces;
    maximum = spaces.arena.end - spaces.arena.movableStart;
    initial = Math.min(options.initialSize(), maximum);
    afterFull(0);
  }

  long maximum() {
    return maximum;
  }

  /** The size that the heap may reach before a full collection decides whether it grows. */
  long committed() {
    return Math.min(maximum, Math.max(tenuredLimit, spaces.tenured()) + 2 * edenSize);
  }

  /** Objects from this size up are large. */
  long largeSize() {
    return Math.max(16 << 10, Math.min(MEGABYTE / 2, maximum / 256));
  }

  int tenuringAge() {
    return tenuringAge;
  }

  long survivorBytes() {
    return edenSize / 4;
  }

  /** Whether the last full collection left so little room that soft references should go. */
  boolean isCrowded() {
    return crowded;
  }

  /** Whether going on would mean doing little but collect. */
  boolean isExhausted() {
    return maximum - spaces.used() < maximum / 100;
  }

  void noteLarge(long size) {
    largeDemand += size;
  }

  /** Whether young large objects have used up as much as eden may. */
  boolean isLargeBudgetSpent() {
    return spaces.large.fresh() > Math.max(edenSize, 4 * FIRST_EDEN);
  }

  /** Whether a nursery collection is safe, and likely to be enough. */
  boolean canScavenge() {
    return spaces.old.room() >= spaces.nursery.extent() + Arena.SLACK
        && spaces.tenured() - spaces.large.fresh() <= tenuredLimit;
  }

  void afterScavenge(long start, long end) {
    if ((end - start) * TIME_PARTS > end - lastEnd) {
      long largest = Math.max(USUAL_LARGEST_EDEN, spaces.old.used() / 2);
      long room = Math.min(largest, spaces.nursery.edenCapacity());
      edenSize = Math.max(edenSize, Math.min(2 * edenSize, room));
    }
    lastEnd = end;
    Region survivors = spaces.nursery.survivors;
    // Copying many survivors again and again costs more than promoting them.
    boolean many = survivors.used() > Math.min(survivorBytes(), survivors.capacity()) / 2;
    tenuringAge = many ? 1 : Scavenger.OLDEST;
    openEden(spaces.nursery.edenStart);
  }

  /** Divides the free range anew, leaving room for a large object that waits, if one does. */
  void afterFull(long largeRequest) {
    long live = spaces.tenured();
    tenuredLimit =
        Math.max(
            initial, live + largeRequest + Math.max(live, Math.max(LEAST_HEADROOM, 2 * edenSize)));
    crowded = maximum - live < maximum / 8;

    long bottom = CardTable.alignUp(spaces.old.top);
    long free = spaces.large.bottom() - bottom;
    if (largeRequest <= free) {
      free -= largeRequest;
    }
    long size = Math.min(free / 3, LARGEST_NURSERY) & -CardTable.CARD_SIZE;
    long forLarge = Math.min((free - size) / 2, free / 16 + largeDemand);
    long at = (bottom + free - forLarge - size) & -CardTable.CARD_SIZE;
    Nursery nursery = spaces.nursery;
    long oldSize = nursery.end - nursery.start;
    // Staying put reuses pages that are committed already.
    if (nursery.end <= bottom + free - forLarge / 2
        && nursery.start - bottom >= (at - bottom) * 3 / 4
        && oldSize >= size * 3 / 4) {
      at = nursery.start;
      size = oldSize;
    }
    nursery.place(at, size);
    spaces.old.limit = at;
    largeDemand = 0;
    lastEnd = System.nanoTime();
    openEden(nursery.edenStart);
  }

  /**
   * Opens as much of eden, from an address on, as the old generation could take in. If that is
   * little, the next collection will be a full one, and all of eden is opened to put it off.
   */
  void openEden(@Address long bottom) {
    Nursery nursery = spaces.nursery;
    long promotable = spaces.old.room() - nursery.survivors.used() - Arena.SLACK;
    long size = Math.min(edenSize, nursery.edenEnd - bottom);
    if (promotable >= size * 3 / 4) {
      size = Math.min(size, promotable);
    }
    nursery.eden.reset(bottom, bottom + (size & -ObjectLayout.ALIGNMENT));
  }
}
