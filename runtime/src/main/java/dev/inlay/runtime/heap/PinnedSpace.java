package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;

/** Objects that never move. Full collections sweep it, and allocation fills the holes in order. */
final class PinnedSpace {
  final Region region = new Region();

  private final Arena arena;
  private final LongStack holes = new LongStack();
  private long nextHole;
  private @Address long holeTop;
  private @Address long holeEnd;
  private long used;

  PinnedSpace(Arena arena) {
    this.arena = arena;
    region.reset(arena.start, arena.movableStart);
  }

  long used() {
    return used;
  }

  /** Returns zeroed room whose cards are dirty, or 0. */
  @Address
  long allocate(long size) {
    while (holeEnd - holeTop < size && nextHole < holes.size()) {
      holeTop = holes.get(nextHole++);
      holeEnd = holeTop + arena.sizeOf(holeTop);
    }
    long object;
    if (holeEnd - holeTop >= size) {
      object = holeTop;
      holeTop += size;
      writeHole(holeTop, holeEnd);
    } else if (region.room() >= size) {
      object = region.top;
      region.top += size;
    } else {
      return 0;
    }
    used += size;
    arena.zero(object, size);
    arena.noteStart(object, size);
    CardTable.markRange(arena.cardBias, object, size);
    return object;
  }

  void sweep(MarkBitmap marks) {
    holes.clear();
    nextHole = 0;
    holeTop = 0;
    holeEnd = 0;
    used = 0;
    long free = region.bottom;
    while (true) {
      long object = marks.nextMarked(free, region.top);
      if (object == region.top) {
        region.top = free;
        return;
      }
      if (object > free) {
        writeHole(free, object);
        arena.noteStart(free, object - free);
        holes.push(free);
      }
      free = object + arena.sizeOf(object);
      used += free - object;
    }
  }

  void free() {
    holes.free();
  }

  private static void writeHole(@Address long from, @Address long to) {
    if (from < to) {
      Memory.putInt(from + ObjectLayout.CLASS_OFFSET, 0);
      Memory.putInt(from + ObjectLayout.STATUS_OFFSET, (int) (to - from));
    }
  }
}
