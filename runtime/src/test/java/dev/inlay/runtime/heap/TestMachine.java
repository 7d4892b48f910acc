package dev.inlay.runtime.heap;

import static dev.inlay.runtime.heap.ObjectLayout.ELEMENTS_OFFSET;

import dev.inlay.runtime.memory.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/** Just enough of a machine to drive a heap: one thread, an array of roots and a few classes. */
final class TestMachine implements Mutators, AutoCloseable {
  static final int ROOTS = 64;

  /** Every object keeps a number here, which in an array is the unused word. */
  static final int TAG = 12;

  static final int REFERENT = 16;
  static final int NEXT = 24;
  static final int MIRROR_SIZE = 24;

  final AllocationBuffer buffer = new AllocationBuffer();
  final Heap heap;
  final List<Integer> enqueuedTags = new ArrayList<>();
  final List<CollectionEvent> events = new ArrayList<>();

  /** For each owner, its holder's slot; the slot after it is a second root. */
  final Map<Integer, Long> owners = new HashMap<>();

  private final long memory = Memory.allocate(1 << 20);
  private final long roots = memory;
  private final long weakRoots = roots + ROOTS * 8;
  private int top = 4096;

  final int bytes = arrayClass(0, false);
  final int objects = arrayClass(3, true);
  final int mirror = reserve();

  TestMachine(long maximumSize, int stressInterval) {
    Memory.fill(memory, 4096, (byte) 0);
    ClassLayout.describeMirror(memory + mirror, MIRROR_SIZE, offsets(16), 1);
    heap =
        new Heap(new HeapOptions(1 << 20, maximumSize, stressInterval, false, false), memory, this);
  }

  /** A class whose references follow the tag. */
  int instanceClass(int references, int padding) {
    int id = reserve();
    int[] offsets = new int[references];
    Arrays.setAll(offsets, i -> 16 + 8 * i);
    int size = 16 + 8 * references + padding;
    ClassLayout.describeInstance(memory + id, size, offsets(offsets), references);
    return id;
  }

  int referenceClass(Strength strength) {
    int id = reserve();
    ClassLayout.describeReference(memory + id, 32, offsets(NEXT), 1, strength);
    return id;
  }

  int ownedClass(int owner) {
    int id = instanceClass(1, 0);
    ClassLayout.setUnloadable(memory + id, owner);
    long slots = memory + reserve();
    Memory.fill(slots, 16, (byte) 0);
    owners.put(owner, slots);
    return id;
  }

  long newInstance(int classId, int tag) {
    return initialize(allocate(ClassLayout.instanceSize(memory + classId)), classId, tag);
  }

  long newArray(int classId, int length, int tag) {
    long size = ObjectLayout.arraySize(length, ClassLayout.elementShift(memory + classId));
    long array = initialize(allocate(size), classId, tag);
    if (array != 0) {
      Memory.putInt(array + ObjectLayout.LENGTH_OFFSET, length);
    }
    return array;
  }

  long newMirror(int statics, int tag) {
    int size = MIRROR_SIZE + ObjectLayout.MIRROR_STATICS_GAP + 8 * statics + 4;
    long object = initialize(heap.allocatePinned(buffer, size), mirror, tag);
    ObjectLayout.initializeMirror(object, MIRROR_SIZE, size, statics);
    return object;
  }

  long root(int index) {
    return Memory.getLong(roots + 8L * index);
  }

  void setRoot(int index, long object) {
    Memory.putLong(roots + 8L * index, object);
  }

  long weakRoot(int index) {
    return Memory.getLong(weakRoots + 8L * index);
  }

  void setWeakRoot(int index, long object) {
    Memory.putLong(weakRoots + 8L * index, object);
  }

  void store(long slot, long object) {
    Memory.putLong(slot, object);
    CardTable.mark(heap.cardTableBias(), slot);
  }

  static int tag(long object) {
    return Memory.getInt(object + TAG);
  }

  static long element(long array, int index) {
    return array + ELEMENTS_OFFSET + 8L * index;
  }

  /** Makes garbage until a collection comes. */
  void fillNursery() {
    int before = events.size();
    while (events.size() == before) {
      newArray(bytes, 1000, 0);
    }
  }

  @Override
  public boolean stopTheWorld(AllocationBuffer requester) {
    return true;
  }

  @Override
  public void resumeTheWorld(AllocationBuffer requester) {}

  @Override
  public void visitRoots(LongConsumer slots) {
    visit(roots, ROOTS, slots);
  }

  @Override
  public void clearDeadRoots() {}

  @Override
  public void visitRunningCode(LongConsumer slots) {}

  @Override
  public void visitWeakRoots(LongConsumer slots) {
    visit(weakRoots, ROOTS, slots);
  }

  @Override
  public int ownerLimit() {
    return 8;
  }

  @Override
  public boolean isOwner(int id) {
    return owners.containsKey(id);
  }

  @Override
  public boolean isOwnerHeld(int id, LongPredicate isLive) {
    return isLive.test(ownerHolder(id));
  }

  long ownerHolder(int id) {
    return Memory.getLong(owners.get(id));
  }

  @Override
  public void visitOwnerRoots(int id, LongConsumer slots) {
    visit(owners.get(id), 2, slots);
  }

  @Override
  public void unload(int id) {
    owners.remove(id);
  }

  @Override
  public int referentOffset() {
    return REFERENT;
  }

  @Override
  public int nextOffset() {
    return NEXT;
  }

  @Override
  public void enqueue(long reference) {
    enqueuedTags.add(tag(reference));
  }

  @Override
  public void collected(CollectionEvent event) {
    events.add(event);
  }

  @Override
  public void close() {
    heap.close();
    Memory.free(memory);
  }

  private long allocate(long size) {
    long object = buffer.top;
    if (object + size > buffer.end) {
      return heap.allocate(buffer, size);
    }
    buffer.top += size;
    return object;
  }

  private static long initialize(long object, int classId, int tag) {
    if (object != 0) {
      Memory.putInt(object, classId);
      Memory.putInt(object + TAG, tag);
    }
    return object;
  }

  private static void visit(long first, int count, LongConsumer slots) {
    for (int i = 0; i < count; i++) {
      slots.accept(first + 8L * i);
    }
  }

  private int arrayClass(int shift, boolean holdsReferences) {
    int id = reserve();
    ClassLayout.describeArray(memory + id, shift, holdsReferences);
    return id;
  }

  private int reserve() {
    top += ClassLayout.SIZE;
    return top - ClassLayout.SIZE;
  }

  private long offsets(int... offsets) {
    long start = memory + top;
    for (int i = 0; i < offsets.length; i++) {
      Memory.putInt(start + 4L * i, offsets[i]);
    }
    top += (int) ObjectLayout.align(4L * offsets.length);
    return start;
  }
}
