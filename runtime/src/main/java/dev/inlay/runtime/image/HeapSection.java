package dev.inlay.runtime.image;

import dev.inlay.runtime.heap.ClassLayout;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.InjectedFields;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The objects of an image: first those that go to the old generation, then the mirrors. Each word
 * has a tag that says how to relocate it.
 */
final class HeapSection {
  private static final byte OBJECT = 1;
  private static final byte MIRROR = 2;
  private static final byte HEADER = 3;

  /** In a header, the index of the class is in the high half and the status word in the low. */
  private static final int HALF = Integer.SIZE;

  private HeapSection() {}

  static void write(VmThread thread, ObjectGraph graph, ImageOutput out) {
    List<Long> objects = new ArrayList<>(graph.offsets.keySet());
    int size = graph.size();
    for (VmClass type : graph.classes.keySet()) {
      objects.add(type.mirror());
      size += graph.sizeOf(type.mirror());
    }
    long[] words = new long[size / Long.BYTES];
    byte[] tags = new byte[words.length];
    int at = 0;
    for (long object : objects) {
      int count = graph.sizeOf(object) / Long.BYTES;
      for (int i = 1; i < count; i++) {
        words[at + i] = Memory.getLong(object + (long) i * Long.BYTES);
      }
      int status = Memory.getInt(object + ObjectLayout.STATUS_OFFSET) & ~ObjectLayout.AGE_MASK;
      if (!Monitors.isPlain(object)) {
        throw new UnsavableException("a monitor is in use");
      }
      words[at] =
          (long) graph.indexOf(thread.classOf(object)) << HALF | Integer.toUnsignedLong(status);
      tags[at] = HEADER;
      for (int offset : graph.referenceOffsets(object)) {
        int slot = at + offset / Long.BYTES;
        if (words[slot] != 0) {
          VmClass mirrored = graph.mirrored(words[slot]);
          tags[slot] = mirrored == null ? OBJECT : MIRROR;
          words[slot] = mirrored == null ? offsetOf(graph, words[slot]) : graph.indexOf(mirrored);
        }
      }
      at += count;
    }
    out.writeInt(graph.size());
    out.writeLongs(words);
    out.writeBytes(tags);
  }

  static int offsetOf(ObjectGraph graph, @Ref long object) {
    return Objects.requireNonNull(graph.offsets.get(object));
  }

  /** Fills the heap and the mirrors, and returns the address that offsets count from. */
  static @Address long read(VmThread thread, VmClass[] classes, ImageInput in) {
    int size = in.readInt();
    long[] words = in.readLongs();
    long base = thread.vm.heap.reserveTenured(size);
    relocate(words, in.readBytes(), base, classes);
    int at = size / Long.BYTES;
    Memory.write(words, 0, at, base);
    thread.vm.heap.adoptTenured(base, size);
    VmClass classClass = thread.vm.wellKnown().classClass;
    VmField classId = classClass.field(InjectedFields.CLASS_ID);
    // The old generation needs no cards for what a mirror points to.
    for (VmClass type : classes) {
      long mirror = type.mirror();
      int count = (int) ClassLayout.sizeOf(classClass.record, mirror) / Long.BYTES;
      Memory.write(words, at, count, mirror);
      classId.setInt(mirror, type.id);
      at += count;
    }
    return base;
  }

  /** Uses only host arrays, which a cold host reaches far faster than raw memory. */
  private static void relocate(long[] words, byte[] tags, @Address long base, VmClass[] classes) {
    long[] mirrors = new long[classes.length];
    for (int i = 0; i < classes.length; i++) {
      mirrors[i] = classes[i].mirror();
    }
    for (int i = 0; i < words.length; i++) {
      switch (tags[i]) {
        case OBJECT -> words[i] += base;
        case MIRROR -> words[i] = mirrors[(int) words[i]];
        case HEADER ->
            words[i] = ObjectLayout.header(classes[(int) (words[i] >>> HALF)].id, (int) words[i]);
        default -> {}
      }
    }
  }
}
