package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.ForceInline;

/** The first phase of one full collection: finds the live objects and owners, with no recursion. */
final class Marker implements Tracer {
  /** Arrays are traced in pieces of this size, which keeps the stack short. */
  private static final int PIECE = 4096;

  private static final int BATCH = 32;

  /** Pairs of a slot outside the heap and the live object that it refers to. */
  final LongStack roots = new LongStack();

  private final Arena arena;
  private final @Address long largeStart;
  private final MarkBitmap marks;
  private final Mutators vm;
  private final References references;

  /** Objects whose first word is marked and whose slots are not yet traced. */
  private final LongStack pending = new LongStack();

  /** Pairs of the start and end of what is left of an array. */
  private final LongStack pendingRuns = new LongStack();

  private final @Ref long[] batch = new long[BATCH];
  private final int[] batchClasses = new int[BATCH];
  private final boolean[] hasInstance;
  private final boolean[] liveOwners;
  private final LongConsumer markSlot = slot -> mark(Memory.getLong(slot));
  private final LongPredicate isMarked = this::isMarked;
  private final LongConsumer markRoot = this::markRoot;

  Marker(Spaces spaces, MarkBitmap marks, Mutators vm, References references) {
    this.arena = spaces.arena;
    this.largeStart = spaces.nursery.end;
    this.marks = marks;
    this.vm = vm;
    this.references = references;
    hasInstance = new boolean[Math.max(1, vm.ownerLimit())];
    liveOwners = new boolean[hasInstance.length];
  }

  void markAll() {
    vm.visitRoots(markRoot);
    vm.visitRunningCode(markRoot);
    finishTracing();
    references.process(this);
  }

  void unloadDeadOwners() {
    for (int id = 1; id < liveOwners.length; id++) {
      if (!liveOwners[id] && vm.isOwner(id)) {
        vm.unload(id);
      }
    }
  }

  @Override
  public boolean retainIfLive(@Address long slot) {
    if (!isMarked(Memory.getLong(slot))) {
      return false;
    }
    markRoot(slot);
    return true;
  }

  @Override
  public void keepAlive(@Address long slot) {
    mark(Memory.getLong(slot));
  }

  @Override
  public void finishTracing() {
    boolean found = true;
    while (found) {
      drain();
      found = false;
      for (int id = 1; id < liveOwners.length; id++) {
        if (!liveOwners[id]
            && vm.isOwner(id)
            && (hasInstance[id] || vm.isOwnerHeld(id, isMarked))) {
          liveOwners[id] = true;
          found = true;
          vm.visitOwnerRoots(id, markRoot);
          drain();
        }
      }
    }
  }

  void free() {
    roots.free();
    pending.free();
    pendingRuns.free();
  }

  private boolean isMarked(@Ref long object) {
    return object < largeStart ? marks.isMarked(object) : LargeSpace.isMarked(object);
  }

  private void markRoot(@Address long slot) {
    long object = Memory.getLong(slot);
    if (object != 0 && (slot < arena.start || slot >= arena.end)) {
      roots.push(slot);
      roots.push(object);
      mark(object);
    }
  }

  @ForceInline
  private void mark(@Ref long object) {
    if (object >= largeStart) {
      markLarge(object);
    } else if (object != 0 && marks.markStart(object)) {
      pending.push(object);
    }
  }

  @DontInline
  private void markLarge(@Ref long object) {
    if (!LargeSpace.isMarked(object)) {
      LargeSpace.mark(object);
      pending.push(object);
    }
  }

  private void drain() {
    while (true) {
      if (!pending.isEmpty()) {
        traceSome();
      } else if (!pendingRuns.isEmpty()) {
        long to = pendingRuns.pop();
        traceRun(pendingRuns.pop(), to);
      } else {
        return;
      }
    }
  }

  /**
   * The hot loop. It reads a batch of headers before it traces any of them, so that their cache
   * misses overlap.
   */
  @DontInline
  private void traceSome() {
    int count = (int) Math.min(pending.size(), BATCH);
    long first = pending.top - (long) count * Long.BYTES;
    for (int i = 0; i < count; i++) {
      long object = Memory.getLong(first + (long) i * Long.BYTES);
      batch[i] = object;
      batchClasses[i] = ObjectLayout.classId(object);
    }
    pending.top = first;
    for (int i = 0; i < count; i++) {
      trace(batch[i], arena.metadataBase + batchClasses[i]);
    }
  }

  @ForceInline
  private void trace(@Ref long object, @Address long record) {
    int kind = ClassLayout.kind(record);
    long size = ClassLayout.sizeOf(record, object);
    if (object < largeStart) {
      marks.markAll(object, size);
    }
    hasInstance[ClassLayout.owner(record)] = true;
    if (kind == ClassLayout.PLAIN) {
      for (long map = ClassLayout.wordMap(record); map != 0; map &= map - 1) {
        long offset = (long) Long.numberOfTrailingZeros(map) << ObjectLayout.REFERENCE_SHIFT;
        mark(Memory.getLong(object + offset));
      }
    } else if (kind == ClassLayout.REFERENCE_ARRAY) {
      traceRun(object + ObjectLayout.ELEMENTS_OFFSET, object + size);
    } else if (kind != ClassLayout.PRIMITIVE_ARRAY) {
      traceOther(object, record);
    }
  }

  @DontInline
  private void traceRun(@Address long from, @Address long to) {
    long end = to;
    if (to - from > PIECE) {
      end = from + PIECE;
      pendingRuns.push(end);
      pendingRuns.push(to);
    }
    for (long slot = from; slot < end; slot += ObjectLayout.REFERENCE_SIZE) {
      mark(Memory.getLong(slot));
    }
  }

  @DontInline
  private void traceOther(@Ref long object, @Address long record) {
    arena.visitSlots(object, markSlot);
    if (ClassLayout.kind(record) == ClassLayout.REFERENCE) {
      long referent = Memory.getLong(references.referentSlot(object));
      if (referent != 0 && !references.discover(object, record)) {
        mark(referent);
      }
    }
  }
}
