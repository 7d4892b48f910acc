package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import java.util.Arrays;

/**
 * Objects too large to copy, placed from the arena's end downwards. Each has whole cards of its
 * own. One starts young, so that a nursery collection can free it. They move only when the holes
 * between them are needed.
 *
 * <pre>
 * -24    -16           -8    -4     0
 * | size | destination | age | mark | object ...
 * </pre>
 */
final class LargeSpace {
  private static final int PREFIX = 24;
  private static final int SIZE = -24;
  private static final int DESTINATION = -16;
  private static final int AGE = -8;
  private static final int MARK = -4;

  /** The age at which an object counts as old. */
  private static final int OLD = 4;

  private final Arena arena;

  /** From the highest address down. */
  private @Ref long[] objects = new long[16];

  private int count;
  private long used;
  private long fresh;

  LargeSpace(Arena arena) {
    this.arena = arena;
  }

  static long blockSize(long objectSize) {
    return CardTable.alignUp(PREFIX + objectSize);
  }

  int count() {
    return count;
  }

  @Ref
  long get(int index) {
    return objects[index];
  }

  long used() {
    return used;
  }

  /** The bytes allocated since the last collection. */
  long fresh() {
    return fresh;
  }

  @Address
  long bottom() {
    return count == 0 ? arena.end : objects[count - 1] - PREFIX;
  }

  /** Takes the highest room that fits above {@code floor}, not yet zeroed, or returns 0. */
  @Address
  long allocate(long objectSize, @Address long floor) {
    long size = blockSize(objectSize);
    int index = 0;
    long ceiling = arena.end;
    while (index < count && ceiling - endOf(objects[index]) < size) {
      ceiling = objects[index++] - PREFIX;
    }
    if (ceiling - size < floor) {
      return 0;
    }
    if (count == objects.length) {
      objects = Arrays.copyOf(objects, 2 * count);
    }
    System.arraycopy(objects, index, objects, index + 1, count++ - index);
    long object = ceiling - size + PREFIX;
    objects[index] = object;
    Memory.putLong(object + SIZE, size);
    Memory.putInt(object + AGE, 0);
    Memory.putInt(object + MARK, 0);
    used += size;
    fresh += size;
    return object;
  }

  static @Address long startOf(@Ref long object) {
    return object - PREFIX;
  }

  static @Address long endOf(@Ref long object) {
    return object - PREFIX + Memory.getLong(object + SIZE);
  }

  static boolean isYoung(@Ref long object) {
    return Memory.getInt(object + AGE) < OLD;
  }

  static void makeOld(@Ref long object) {
    Memory.putInt(object + AGE, OLD);
  }

  static boolean isMarked(@Ref long object) {
    return Memory.getInt(object + MARK) != 0;
  }

  static void mark(@Ref long object) {
    Memory.putInt(object + MARK, 1);
  }

  /** Where a full collection leaves an object; valid after {@link #plan}. */
  static @Ref long destination(@Ref long object) {
    return Memory.getLong(object + DESTINATION);
  }

  /** Frees the unmarked objects (only the young ones, unless {@code full}), and ages the rest. */
  void sweep(boolean full) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      long object = objects[i];
      if (isMarked(object) || (!full && !isYoung(object))) {
        Memory.putInt(object + AGE, full ? OLD : Math.min(Memory.getInt(object + AGE) + 1, OLD));
        Memory.putInt(object + MARK, 0);
        objects[kept++] = object;
      } else {
        used -= Memory.getLong(object + SIZE);
      }
    }
    count = kept;
    fresh = 0;
  }

  /** Whether the holes here hold most of the free room, and leave the other spaces too little. */
  boolean isInTheWayOf(@Address long oldTop) {
    long gap = bottom() - oldTop;
    return gap < (arena.end - arena.movableStart) / 16 && arena.end - bottom() - used > 2 * gap;
  }

  /** Gives each object a destination: where it is, or packed against the arena's end. */
  void plan(boolean pack) {
    long ceiling = arena.end;
    for (int i = 0; i < count; i++) {
      long object = objects[i];
      ceiling -= Memory.getLong(object + SIZE);
      Memory.putLong(object + DESTINATION, pack ? ceiling + PREFIX : object);
    }
  }

  /** Carries out the plan, and cleans the objects' cards. */
  void move() {
    for (int i = 0; i < count; i++) {
      long object = objects[i];
      long destination = destination(object);
      if (destination != object) {
        Memory.copy(startOf(object), startOf(destination), Memory.getLong(object + SIZE));
        objects[i] = destination;
      }
      CardTable.cleanRange(arena.cardBias, startOf(destination), endOf(destination));
    }
  }
}
