package dev.inlay.runtime.heap;

import java.util.function.LongConsumer;

/** The spaces of one heap. */
final class Spaces {
  final Arena arena;
  final PinnedSpace pinned;
  final Region old = new Region();
  final Nursery nursery = new Nursery();
  final LargeSpace large;
  final MarkBitmap marks;

  Spaces(Arena arena) {
    this.arena = arena;
    pinned = new PinnedSpace(arena);
    large = new LargeSpace(arena);
    marks = new MarkBitmap(arena);
    old.reset(arena.movableStart, arena.movableStart);
  }

  /** The bytes that only a full collection is sure to free. */
  long tenured() {
    return old.used() + large.used();
  }

  long used() {
    return tenured() + nursery.used();
  }

  void visitTenured(LongConsumer objects) {
    for (long object = old.bottom; object < old.top; object += arena.sizeOf(object)) {
      objects.accept(object);
    }
    for (int i = 0; i < large.count(); i++) {
      objects.accept(large.get(i));
    }
  }

  void free() {
    marks.free();
    pinned.free();
    arena.free();
  }
}
