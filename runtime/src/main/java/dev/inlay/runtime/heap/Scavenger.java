package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import java.util.function.LongConsumer;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.ForceInline;

/**
 * Collects the nursery: copies what the roots and dirty cards reach, depth first, into the reserve
 * or the old generation. The caller sees to it that the old generation has room for everything. A
 * copied object's header becomes its new address plus one.
 */
final class Scavenger implements Tracer {
  /** The collections that an object survives in the nursery, at most. */
  static final int OLDEST = 3;

  private static final long FORWARDED = 1;
  private static final long AGE_BITS = (long) ObjectLayout.AGE_MASK << Integer.SIZE;
  private static final long AGE_UNIT = Long.lowestOneBit(AGE_BITS);

  /** Cards and large arrays are traced in pieces of this size, which keeps the stack short. */
  private static final int PIECE = 8 * CardTable.CARD_SIZE;

  private static final int BATCH = 64;

  /** Keeps the host from dropping the reads of {@link #touchPending}. */
  long touched;

  private final Spaces spaces;
  private final Arena arena;
  private final Mutators vm;
  private final References references;

  /** Slots that may refer to young objects. */
  private final LongStack pending = new LongStack();

  /** Young large objects that were reached and hold references. */
  private final LongStack pendingLarge = new LongStack();

  // Classes and not lambdas, since every launch makes these and linking a lambda is slow.
  private final LongConsumer push =
      new LongConsumer() {
        @Override
        public void accept(@Address long slot) {
          push(slot);
        }
      };
  private final LongConsumer trace =
      new LongConsumer() {
        @Override
        public void accept(@Address long slot) {
          traceRoot(slot);
        }
      };

  private @Address long youngStart;
  private @Address long fromStart;
  private @Address long fromEnd;
  private @Address long survivorLimit;
  private long tenuringAge;

  Scavenger(Spaces spaces, Mutators vm, References references) {
    this.spaces = spaces;
    this.arena = spaces.arena;
    this.vm = vm;
    this.references = references;
  }

  /**
   * Empties eden.
   *
   * @param age objects that have survived so many collections are promoted
   * @param survivorBytes and so are those that do not fit in this much
   */
  void collect(int age, long survivorBytes) {
    Nursery nursery = spaces.nursery;
    youngStart = nursery.start;
    fromStart = Math.min(nursery.survivors.bottom, nursery.edenStart);
    fromEnd = Math.max(nursery.survivors.limit, nursery.edenEnd);
    survivorLimit =
        nursery.reserve.bottom + Math.min(survivorBytes, nursery.reserve.capacity() - Arena.SLACK);
    tenuringAge = age * AGE_UNIT;

    scanCards(spaces.old.bottom, spaces.old.top, 0);
    scanCards(spaces.pinned.region.bottom, spaces.pinned.region.top, 0);
    for (int i = 0; i < spaces.large.count(); i++) {
      long object = spaces.large.get(i);
      if (!LargeSpace.isYoung(object) && holdsReferences(object)) {
        scanCards(LargeSpace.startOf(object), LargeSpace.endOf(object), object);
      }
    }
    vm.visitRoots(trace);
    for (int id = 1; id < vm.ownerLimit(); id++) {
      if (vm.isOwner(id)) {
        vm.visitOwnerRoots(id, trace);
      }
    }
    finishTracing();
    references.process(this);
    spaces.large.sweep(false);
    nursery.swapSurvivors();
    pending.clear();
  }

  @Override
  public boolean retainIfLive(@Address long slot) {
    long object = Memory.getLong(slot);
    if (object >= fromStart && object < fromEnd) {
      if ((Memory.getLong(object) & FORWARDED) == 0) {
        return false;
      }
    } else if (object >= spaces.nursery.end
        && LargeSpace.isYoung(object)
        && !LargeSpace.isMarked(object)) {
      return false;
    }
    traceRoot(slot);
    return true;
  }

  @Override
  public void keepAlive(@Address long slot) {
    push(slot);
  }

  void free() {
    pending.free();
    pendingLarge.free();
  }

  private void traceRoot(@Address long slot) {
    if (Memory.getLong(slot) >= youngStart) {
      pending.push(slot);
      drain();
    }
  }

  @ForceInline
  private void push(@Address long slot) {
    if (Memory.getLong(slot) >= youngStart) {
      pending.push(slot);
    }
  }

  @Override
  public void finishTracing() {
    drain();
    while (!pendingLarge.isEmpty()) {
      long object = pendingLarge.pop();
      long end = LargeSpace.endOf(object);
      CardTable.cleanRange(arena.cardBias, LargeSpace.startOf(object), end);
      for (long from = object; from < end; from += PIECE) {
        pushSlots(object, from, from + PIECE);
        drain();
      }
    }
  }

  /** Traces from the dirty cards of a range, which holds one large object or else many. */
  private void scanCards(@Address long bottom, @Address long top, @Ref long largeObject) {
    long bias = arena.cardBias;
    long from = CardTable.nextDirty(bias, bottom, top);
    while (from < top) {
      long to = from;
      do {
        // The last card may already hold promoted objects, whose marks must stay.
        if (to + CardTable.CARD_SIZE <= top || bottom != spaces.old.bottom) {
          CardTable.clean(bias, to);
        }
        to += CardTable.CARD_SIZE;
      } while (to < top && to < from + PIECE && CardTable.isDirty(bias, to));
      if (largeObject != 0) {
        pushSlots(largeObject, from, to);
      } else {
        pushBlocks(from, Math.min(to, top));
      }
      if (pending.size() >= BATCH) {
        touchPending();
        drain();
      }
      from = CardTable.nextDirty(bias, to, top);
    }
  }

  /** Reads the headers that the slots lead to, all at once, so that the cache misses overlap. */
  private void touchPending() {
    long sum = 0;
    for (long entry = pending.base; entry != pending.top; entry += Long.BYTES) {
      sum += Memory.getLong(Memory.getLong(Memory.getLong(entry)));
    }
    touched = sum;
  }

  private void pushBlocks(@Address long from, @Address long to) {
    for (long block = arena.blockAt(from); block < to; block += arena.sizeOf(block)) {
      if (ObjectLayout.classId(block) != 0) {
        pushSlots(block, from, to);
      }
    }
  }

  /** Pushes the slots in a range of an object that stays put. Its referent counts as strong. */
  private void pushSlots(@Ref long object, @Address long from, @Address long to) {
    long record = arena.recordOf(object);
    int kind = ClassLayout.kind(record);
    if (kind == ClassLayout.PLAIN) {
      for (long map = ClassLayout.wordMap(record); map != 0; map &= map - 1) {
        push(object + ((long) Long.numberOfTrailingZeros(map) << ObjectLayout.REFERENCE_SHIFT));
      }
    } else if (kind == ClassLayout.REFERENCE_ARRAY) {
      long end = object + ClassLayout.sizeOf(record, object);
      pushRun(Math.max(from, object + ObjectLayout.ELEMENTS_OFFSET), Math.min(to, end));
    } else if (kind != ClassLayout.PRIMITIVE_ARRAY) {
      arena.visitSlots(object, from, to, push);
      if (kind == ClassLayout.REFERENCE) {
        push(references.referentSlot(object));
      }
    }
  }

  /** Pushes last to first, so that the copies lie in the order of the elements. */
  private void pushRun(@Address long from, @Address long to) {
    pending.reserve(to - from);
    long young = youngStart;
    long top = pending.top;
    for (long slot = to - Long.BYTES; slot >= from; slot -= Long.BYTES) {
      if (Memory.getLong(slot) >= young) {
        Memory.putLong(top, slot);
        top += Long.BYTES;
      }
    }
    pending.top = top;
  }

  private void drain() {
    while (!pending.isEmpty()) {
      copySome();
    }
  }

  /**
   * The hot loop. It returns now and then, so that the host soon enters its optimised form and has
   * no need to replace it on the stack.
   */
  @DontInline
  private void copySome() {
    LongStack stack = pending;
    stack.reserve(ClassLayout.LARGEST_PLAIN * 2);
    long base = stack.base;
    long full = stack.limit - ClassLayout.LARGEST_PLAIN;
    long top = stack.top;
    for (int budget = 64; top != base && top < full && budget != 0; budget--) {
      top -= Long.BYTES;
      long slot = Memory.getLong(top);
      long object = Memory.getLong(slot);
      if (object < fromStart || object >= fromEnd) {
        visitUnmoved(slot, object);
        continue;
      }
      long header = Memory.getLong(object);
      if ((header & FORWARDED) != 0) {
        update(slot, header - FORWARDED);
        continue;
      }
      long record = arena.metadataBase + (int) header;
      int kind = ClassLayout.kind(record);
      long size =
          kind == ClassLayout.PLAIN
              ? ClassLayout.instanceSize(record)
              : ClassLayout.sizeOf(record, object);
      long copy = evacuate(object, header, size);
      update(slot, copy);
      if (kind == ClassLayout.PLAIN) {
        for (long map = ClassLayout.wordMap(record); map != 0; map &= map - 1) {
          long offset = (long) Long.numberOfTrailingZeros(map) << ObjectLayout.REFERENCE_SHIFT;
          if (Memory.getLong(object + offset) >= youngStart) {
            Memory.putLong(top, copy + offset);
            top += Long.BYTES;
          }
        }
      } else if (kind != ClassLayout.PRIMITIVE_ARRAY) {
        stack.top = top;
        pushCopied(copy, record, size);
        base = stack.base;
        full = stack.limit - ClassLayout.LARGEST_PLAIN;
        top = stack.top;
      }
    }
    stack.top = top;
  }

  @ForceInline
  private @Ref long evacuate(@Ref long object, long header, long size) {
    Region reserve = spaces.nursery.reserve;
    long copy = reserve.top;
    long aged = header;
    if ((header & AGE_BITS) < tenuringAge && copy + size <= survivorLimit) {
      reserve.top = copy + size;
      aged += AGE_UNIT;
    } else {
      Region old = spaces.old;
      copy = old.top;
      old.top = copy + size;
      arena.noteStart(copy, size);
    }
    if (size <= Arena.SLACK) {
      Memory.putLong(copy + 8, Memory.getLong(object + 8));
      Memory.putLong(copy + 16, Memory.getLong(object + 16));
      Memory.putLong(copy + 24, Memory.getLong(object + 24));
      if (size > 32) {
        Memory.putLong(copy + 32, Memory.getLong(object + 32));
        Memory.putLong(copy + 40, Memory.getLong(object + 40));
        Memory.putLong(copy + 48, Memory.getLong(object + 48));
        Memory.putLong(copy + 56, Memory.getLong(object + 56));
      }
    } else {
      Memory.copy(object, copy, size);
    }
    Memory.putLong(copy, aged);
    Memory.putLong(object, copy + FORWARDED);
    return copy;
  }

  @ForceInline
  private void update(@Address long slot, @Ref long copy) {
    Memory.putLong(slot, copy);
    if (copy >= youngStart) {
      remember(slot);
    }
  }

  /** Dirties the card of a slot that still refers to a young object. Roots have no cards. */
  @ForceInline
  private void remember(@Address long slot) {
    if (slot < youngStart ? slot >= arena.start : slot >= spaces.nursery.end && slot < arena.end) {
      CardTable.mark(arena.cardBias, slot);
    }
  }

  @DontInline
  private void pushCopied(@Ref long copy, @Address long record, long size) {
    int kind = ClassLayout.kind(record);
    if (kind == ClassLayout.REFERENCE_ARRAY) {
      pushRun(copy + ObjectLayout.ELEMENTS_OFFSET, copy + size);
      return;
    }
    arena.visitSlots(copy, push);
    if (kind == ClassLayout.REFERENCE) {
      long slot = references.referentSlot(copy);
      if (Memory.getLong(slot) >= youngStart && !references.discover(copy, record)) {
        pending.push(slot);
      }
    }
  }

  /** Handles a slot that is up to date already, or refers to a large object. */
  @DontInline
  private void visitUnmoved(@Address long slot, @Ref long object) {
    if (object < youngStart) {
      return;
    }
    if (object >= spaces.nursery.end) {
      if (!LargeSpace.isYoung(object)) {
        return;
      }
      LargeSpace.mark(object);
      if (holdsReferences(object)) {
        // Once it is old, its cards spare later collections the scan of the whole.
        LargeSpace.makeOld(object);
        pendingLarge.push(object);
        return;
      }
    }
    remember(slot);
  }

  private boolean holdsReferences(@Ref long object) {
    return ClassLayout.kind(arena.recordOf(object)) != ClassLayout.PRIMITIVE_ARRAY;
  }
}
