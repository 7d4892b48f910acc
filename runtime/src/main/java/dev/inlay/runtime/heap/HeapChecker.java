package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import java.util.function.LongConsumer;

/**
 * Checks a heap just after a collection: every object has a class, every slot is null or refers to
 * the start of an object, and the card table's invariant holds.
 */
final class HeapChecker {
  private final Spaces spaces;
  private final Arena arena;
  private final Mutators vm;
  private final Region[] regions;
  private final MarkBitmap starts;
  private @Ref long holder;

  private HeapChecker(Spaces spaces, Mutators vm) {
    this.spaces = spaces;
    this.arena = spaces.arena;
    this.vm = vm;
    regions = new Region[] {spaces.pinned.region, spaces.old, spaces.nursery.survivors};
    starts = spaces.marks;
  }

  /** Throws {@link IllegalStateException} at the first fault. */
  static void check(Spaces spaces, Mutators vm) {
    new HeapChecker(spaces, vm).check();
  }

  private void check() {
    for (Region region : regions) {
      starts.clear(region);
    }
    forEachSmallObject(starts::markStart);
    LongConsumer checkSlot = this::checkSlot;
    vm.visitRoots(checkSlot);
    vm.visitWeakRoots(checkSlot);
    for (int id = 1; id < vm.ownerLimit(); id++) {
      if (vm.isOwner(id)) {
        vm.visitOwnerRoots(id, checkSlot);
      }
    }
    forEachSmallObject(object -> checkObject(object, checkSlot));
    for (int i = 0; i < spaces.large.count(); i++) {
      checkObject(spaces.large.get(i), checkSlot);
    }
  }

  private void forEachSmallObject(LongConsumer action) {
    for (Region region : regions) {
      long block = region.bottom;
      while (block < region.top) {
        int classId = ObjectLayout.classId(block);
        boolean mayBeHole = region == spaces.pinned.region;
        if (classId < 0 || classId % Long.BYTES != 0 || (classId == 0 && !mayBeHole)) {
          throw fault("class id " + classId, block);
        }
        long size = arena.sizeOf(block);
        if (size < ObjectLayout.HEADER_SIZE || block + size > region.top) {
          throw fault("size " + size, block);
        }
        if (classId != 0) {
          action.accept(block);
        }
        block += size;
      }
    }
  }

  private void checkObject(@Ref long object, LongConsumer checkSlot) {
    holder = object;
    int owner = ClassLayout.owner(arena.recordOf(object));
    if (owner != 0 && !vm.isOwner(owner)) {
      throw fault("an instance of an unloaded class", object);
    }
    arena.visitSlots(object, checkSlot);
    if (arena.isReference(object)) {
      checkSlot(object + vm.referentOffset());
    }
  }

  private void checkSlot(@Address long slot) {
    long object = Memory.getLong(slot);
    if (object == 0) {
      return;
    }
    if (!isObject(object)) {
      throw fault("a stray reference 0x" + Long.toHexString(object), slot);
    }
    if (holder != 0
        && !isYoung(holder)
        && isYoung(object)
        && !CardTable.isDirty(arena.cardBias, slot)) {
      throw fault("a young reference on a clean card", slot);
    }
  }

  private boolean isYoung(@Ref long object) {
    return object < spaces.nursery.end
        ? object >= spaces.nursery.start
        : LargeSpace.isYoung(object);
  }

  private boolean isObject(@Ref long object) {
    for (Region region : regions) {
      if (object >= region.bottom && object < region.top) {
        return object % ObjectLayout.ALIGNMENT == 0 && starts.isMarked(object);
      }
    }
    for (int i = 0; i < spaces.large.count(); i++) {
      if (spaces.large.get(i) == object) {
        return true;
      }
    }
    return false;
  }

  private IllegalStateException fault(String what, @Address long address) {
    String where =
        holder == 0
            ? ""
            : ", offset " + (address - holder) + " of class id " + ObjectLayout.classId(holder);
    return new IllegalStateException(
        "damaged heap: " + what + " at 0x" + Long.toHexString(address) + where);
  }
}
