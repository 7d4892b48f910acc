package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import java.util.function.LongConsumer;
import jdk.internal.vm.annotation.ForceInline;

/**
 * The heap's one range of addresses, with the side tables that cover it. The system commits a page
 * when it is first touched, so the parts that are only reserved cost nothing.
 *
 * <pre>
 * start    movableStart                                                            end
 * | pinned | old -&gt;      | survivor | eden -&gt;      | survivor |          &lt;- large |
 * </pre>
 *
 * All but the pinned space share the maximum size, and each full collection divides it anew.
 */
final class Arena {
  /** The scavenger copies in whole blocks, so it reads and writes this far past an object. */
  static final int SLACK = 64;

  private static final long PINNED_SIZE = 256 << 20;
  private static final int PAGE = 4096;
  private static final int ZEROS = 4096;

  final @Address long start;
  final @Address long movableStart;
  final @Address long end;
  final long cardBias;
  final @Address long metadataBase;

  /** For each card, an int: how far before the card the object that covers its start begins. */
  private final long startsBias;

  private final @Address long zeros;
  private final @Address long reservation;

  /** Throws the host's {@link OutOfMemoryError} if the system refuses the range. */
  Arena(long maximumSize, @Address long metadataBase) {
    this.metadataBase = metadataBase;
    long size = PINNED_SIZE + (maximumSize & -PAGE);
    long cards = size >>> CardTable.CARD_SHIFT;
    reservation = Memory.allocate(PAGE + size + ZEROS + cards * (Integer.BYTES + 1));
    start = (reservation + PAGE - 1) & -PAGE;
    movableStart = start + PINNED_SIZE;
    end = start + size;
    zeros = end;
    Memory.fill(zeros, ZEROS, (byte) 0);
    long firstCard = start >>> CardTable.CARD_SHIFT;
    startsBias = zeros + ZEROS - firstCard * Integer.BYTES;
    // A card that starts dirty by chance costs one needless scan, so the table is not cleared.
    cardBias = zeros + ZEROS + cards * Integer.BYTES - firstCard;
  }

  /** Copies from a page of zeros, since the host compiles a copy and not a fill. */
  void zero(@Address long from, long size) {
    for (long done = 0; done < size; done += ZEROS) {
      Memory.copy(zeros, from + done, Math.min(ZEROS, size - done));
    }
  }

  @ForceInline
  @Address
  long recordOf(@Ref long object) {
    return metadataBase + ObjectLayout.classId(object);
  }

  /** The size of an object, or of a hole: a class id of 0 followed by a size. */
  @ForceInline
  long sizeOf(@Address long block) {
    return ObjectLayout.classId(block) == 0
        ? Memory.getInt(block + ObjectLayout.STATUS_OFFSET)
        : ClassLayout.sizeOf(recordOf(block), block);
  }

  /** Notes an old or pinned object, so that {@link #blockAt} finds it. */
  @ForceInline
  void noteStart(@Address long object, long size) {
    for (long card = CardTable.alignUp(object); card < object + size; card += CardTable.CARD_SIZE) {
      Memory.putInt(startEntry(card), (int) (card - object));
    }
  }

  /** The start of an object or hole, at or before the start of an old or pinned card. */
  @Address
  long blockAt(@Address long card) {
    return card - Memory.getInt(startEntry(card));
  }

  /** Visits an object's slots that lie in a range, except for a reference's referent. */
  void visitSlots(@Ref long object, @Address long from, @Address long to, LongConsumer slots) {
    long record = recordOf(object);
    int kind = ClassLayout.kind(record);
    if (kind == ClassLayout.REFERENCE_ARRAY) {
      visitRun(object + ObjectLayout.ELEMENTS_OFFSET, ObjectLayout.length(object), from, to, slots);
      return;
    }
    int count = ClassLayout.referenceCount(record);
    for (int i = 0; i < count; i++) {
      long slot = object + ClassLayout.referenceOffset(record, i);
      if (slot >= from && slot < to) {
        slots.accept(slot);
      }
    }
    if (kind == ClassLayout.MIRROR) {
      int size = ClassLayout.instanceSize(record);
      long statics = object + size + ObjectLayout.MIRROR_STATICS_GAP;
      visitRun(statics, ObjectLayout.staticReferenceCount(object, size), from, to, slots);
    }
  }

  void visitSlots(@Ref long object, LongConsumer slots) {
    visitSlots(object, start, end, slots);
  }

  boolean isReference(@Ref long object) {
    return ClassLayout.kind(recordOf(object)) == ClassLayout.REFERENCE;
  }

  void free() {
    Memory.free(reservation);
  }

  @ForceInline
  private long startEntry(@Address long card) {
    return startsBias + (card >>> CardTable.CARD_SHIFT) * Integer.BYTES;
  }

  private static void visitRun(
      @Address long first, long count, @Address long from, @Address long to, LongConsumer slots) {
    long last = Math.min(to, first + count * ObjectLayout.REFERENCE_SIZE);
    for (long slot = Math.max(from, first); slot < last; slot += ObjectLayout.REFERENCE_SIZE) {
      slots.accept(slot);
    }
  }
}
