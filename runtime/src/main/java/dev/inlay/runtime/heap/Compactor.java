package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import java.util.function.LongConsumer;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.ForceInline;

/**
 * One full collection. After marking, a single pass corrects each live object's slots and slides
 * the object into the old generation. The nursery ends empty and every card clean.
 */
final class Compactor {
  /** Neighbouring live objects move together, in pieces that are still in the cache. */
  private static final int PIECE = 4096;

  private final Spaces spaces;
  private final Arena arena;
  private final References references;
  private final MarkBitmap marks;
  private final Marker marker;
  private final Region[] movable;
  private final @Address long largeStart;
  private final LongConsumer correct = this::correct;

  /** Objects below this address stay where they are. */
  private @Address long firstMoved;

  Compactor(Spaces spaces, Mutators vm, References references) {
    this.spaces = spaces;
    this.arena = spaces.arena;
    this.references = references;
    Nursery nursery = spaces.nursery;
    largeStart = nursery.end;
    marks = spaces.marks;
    marker = new Marker(spaces, marks, vm, references);
    movable =
        nursery.survivors.bottom < nursery.edenStart
            ? new Region[] {spaces.old, nursery.survivors, nursery.eden}
            : new Region[] {spaces.old, nursery.eden, nursery.survivors};
  }

  /**
   * Collects everything.
   *
   * @param bottom where the old generation will start: not above its bottom, or else above its top
   *     with room for all that may live
   * @param exhausted whether to pack the large objects too
   */
  void collect(@Address long bottom, boolean exhausted) {
    Region pinned = spaces.pinned.region;
    marks.clear(pinned);
    for (Region region : movable) {
      marks.clear(region);
    }

    marker.markAll();

    spaces.pinned.sweep(marks);
    spaces.large.sweep(true);
    long top = bottom;
    for (Region region : movable) {
      top = marks.plan(region, top);
    }
    spaces.large.plan(exhausted || spaces.large.isInTheWayOf(top));
    Region old = spaces.old;
    firstMoved = bottom == old.bottom ? marks.nextUnmarked(bottom, old.top) : arena.movableStart;

    correctUnmoved();
    long next = bottom;
    for (Region region : movable) {
      next = slide(region, next);
    }
    spaces.large.move();
    old.bottom = bottom;
    old.top = top;
    CardTable.cleanRange(arena.cardBias, pinned.bottom, pinned.top);
    CardTable.cleanRange(arena.cardBias, bottom, top);

    marker.free();
  }

  void unloadDeadOwners() {
    marker.unloadDeadOwners();
  }

  private void correctUnmoved() {
    LongStack roots = marker.roots;
    while (!roots.isEmpty()) {
      long object = roots.pop();
      Memory.putLong(roots.pop(), destination(object));
    }
    LongStack settled = references.settled;
    for (long slot = settled.base; slot < settled.top; slot += Long.BYTES) {
      correct(slot);
    }
    Region pinned = spaces.pinned.region;
    for (long block = pinned.bottom; block < pinned.top; block += arena.sizeOf(block)) {
      if (ObjectLayout.classId(block) != 0) {
        correctObject(block);
      }
    }
    for (int i = 0; i < spaces.large.count(); i++) {
      correctObject(spaces.large.get(i));
    }
  }

  private @Address long slide(Region region, @Address long destination) {
    long next = destination;
    long from = marks.nextMarked(region.bottom, region.top);
    while (from < region.top) {
      long size =
          slidePiece(from, marks.nextUnmarked(from, Math.min(region.top, from + PIECE)), next);
      next += size;
      from = marks.nextMarked(from + size, region.top);
    }
    return next;
  }

  /** Moves the objects that start in a range of live words, and returns their size. */
  @DontInline
  private long slidePiece(@Address long from, @Address long to, @Address long destination) {
    long distance = destination - from;
    long object = from;
    do {
      long size = correctObject(object);
      if (object >= firstMoved) {
        arena.noteStart(object + distance, size);
      }
      object += size;
    } while (object < to);
    if (distance != 0) {
      Memory.copy(from, destination, object - from);
    }
    return object - from;
  }

  /** Corrects an object's slots and returns its size. */
  @ForceInline
  private long correctObject(@Ref long object) {
    long record = arena.recordOf(object);
    int kind = ClassLayout.kind(record);
    long size = ClassLayout.sizeOf(record, object);
    if (kind == ClassLayout.PLAIN) {
      for (long map = ClassLayout.wordMap(record); map != 0; map &= map - 1) {
        correct(object + ((long) Long.numberOfTrailingZeros(map) << ObjectLayout.REFERENCE_SHIFT));
      }
    } else if (kind == ClassLayout.REFERENCE_ARRAY) {
      correctRun(object + ObjectLayout.ELEMENTS_OFFSET, object + size);
    } else if (kind != ClassLayout.PRIMITIVE_ARRAY) {
      correctOther(object);
    }
    return size;
  }

  private void correctRun(@Address long from, @Address long to) {
    for (long slot = from; slot < to; slot += ObjectLayout.REFERENCE_SIZE) {
      correct(slot);
    }
  }

  @DontInline
  private void correctOther(@Ref long object) {
    arena.visitSlots(object, correct);
    if (arena.isReference(object)) {
      correct(references.referentSlot(object));
    }
  }

  @ForceInline
  private void correct(@Address long slot) {
    long object = Memory.getLong(slot);
    if (object >= firstMoved) {
      Memory.putLong(slot, destination(object));
    }
  }

  @ForceInline
  private @Ref long destination(@Ref long object) {
    if (object >= largeStart) {
      return LargeSpace.destination(object);
    }
    return object < firstMoved ? object : marks.destination(object);
  }
}
