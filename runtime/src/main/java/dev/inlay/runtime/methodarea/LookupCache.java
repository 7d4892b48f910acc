package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.ForceInline;

/**
 * A class's answers to the two questions that no fixed table covers: which method implements an
 * interface method, and whether it is a subtype of an interface or array type.
 *
 * <p>The record's CACHE word holds an open-addressed table's offset (high half) and its index mask
 * (low half). An entry holds the answer (high half) and the key (low half): a method id, or the
 * complement of a class's index. Readers take no lock. Nothing here collects or throws.
 */
public final class LookupCache {
  /** Stands for an answer that has not been worked out yet. */
  public static final int UNKNOWN = -1;

  private static final int FIRST_CAPACITY = 8;

  private LookupCache() {}

  /** As {@link #interfaceTarget}, for callers that can make no calls; it may give UNKNOWN. */
  @ForceInline
  public static int knownInterfaceTarget(@Address long base, int classId, int methodId) {
    return known(base, classId, methodId);
  }

  @ForceInline
  static int knownSubtype(@Address long base, int classId, int superId) {
    return known(base, classId, typeKey(base, superId));
  }

  /** The id of the method that {@code invokeinterface} runs on a receiver of this class. */
  @ForceInline
  public static int interfaceTarget(VmThread thread, int classId, int methodId) {
    return lookUp(thread, classId, methodId);
  }

  @ForceInline
  static boolean isSubtype(VmThread thread, int classId, int superId) {
    return lookUp(thread, classId, typeKey(thread.metadataBase, superId)) != 0;
  }

  /** The key under which the answer says whether a class is a subtype of this one. */
  public static int typeKey(VmClass supertype) {
    return typeKey(supertype.loader.methodArea.metadata.base, supertype.id);
  }

  @ForceInline
  private static int typeKey(@Address long base, int classId) {
    return ~Memory.getInt(base + classId + ClassRecord.INDEX);
  }

  /** Empties the table if a key is unloaded. The answers live as long as the class. */
  static void forgetUnloaded(VmClass type) {
    MethodArea methodArea = type.loader.methodArea;
    long table = Memory.getLong(type.record + ClassRecord.CACHE);
    long first = slot(methodArea.metadata.base, table, 0);
    long size = ((int) table + 1L) * Long.BYTES;
    for (long slot = first; slot < first + size; slot += Long.BYTES) {
      int key = (int) Memory.getLong(slot);
      if (key < 0
          ? methodArea.classes.find(~key) == null
          : key > 0 && !methodArea.methods.has(key)) {
        Memory.fill(first, size, (byte) 0);
      }
    }
  }

  /** Gives a new class an empty table. */
  static void clear(VmClass type) {
    Memory.putLong(
        type.record + ClassRecord.CACHE, (long) (type.id + ClassRecord.EMPTY_CACHE) << 32);
  }

  /** The answer under a key, which is worked out if need be. */
  @ForceInline
  public static int lookUp(VmThread thread, int classId, int key) {
    long base = thread.metadataBase;
    long entry =
        Memory.getLong(slot(base, Memory.getLong(base + classId + ClassRecord.CACHE), key));
    return (int) entry == key ? (int) (entry >>> 32) : probe(thread, classId, key);
  }

  @ForceInline
  private static @Address long slot(@Address long base, long table, int hash) {
    return base + (table >>> 32) + (long) (hash & (int) table) * Long.BYTES;
  }

  @DontInline
  private static int probe(VmThread thread, int classId, int key) {
    int answer = known(thread.metadataBase, classId, key);
    return answer != UNKNOWN ? answer : compute(thread.vm.methodArea, classId, key);
  }

  @ForceInline
  private static int known(@Address long base, int classId, int key) {
    long table = Memory.getLongVolatile(base + classId + ClassRecord.CACHE);
    long entry = Memory.getLong(find(base, table, key));
    return (int) entry == key ? (int) (entry >>> 32) : UNKNOWN;
  }

  /** The slot that holds the key, or the empty one where it belongs. */
  @ForceInline
  private static @Address long find(@Address long base, long table, int key) {
    for (long slot = slot(base, table, key); ; slot = next(base, table, slot)) {
      long entry = Memory.getLong(slot);
      if (entry == 0 || (int) entry == key) {
        return slot;
      }
    }
  }

  @ForceInline
  private static @Address long next(@Address long base, long table, @Address long slot) {
    return slot == slot(base, table, -1) ? slot(base, table, 0) : slot + Long.BYTES;
  }

  private static int compute(MethodArea methodArea, int classId, int key) {
    VmClass type = methodArea.classById(classId);
    int answer;
    if (key < 0) {
      answer = type.isSubtypeOf(methodArea.classes.get(~key)) ? 1 : 0;
    } else {
      answer = Selection.select(type, methodArea.methods.method(key)).id;
    }
    synchronized (type) {
      insert(type, methodArea.metadata.base, (long) answer << 32 | Integer.toUnsignedLong(key));
    }
    return answer;
  }

  private static void insert(VmClass type, @Address long base, long entry) {
    long table = Memory.getLong(type.record + ClassRecord.CACHE);
    int capacity = (int) table + 1;
    long[] entries = new long[capacity];
    int count = 0;
    for (int i = 0; i < capacity; i++) {
      long old = Memory.getLong(slot(base, table, i));
      if (old != 0) {
        entries[count++] = old;
      }
    }
    // A sparse table keeps nearly every key in its first slot, the only one probed inline.
    if ((count + 1) * 4 > capacity) {
      capacity = Math.max(FIRST_CAPACITY, capacity * 2);
      table = (long) type.storage.allocate(capacity * Long.BYTES) << 32 | (capacity - 1);
      for (int i = 0; i < count; i++) {
        Memory.putLong(find(base, table, (int) entries[i]), entries[i]);
      }
    }
    Memory.putLong(find(base, table, (int) entry), entry);
    Memory.putLongRelease(type.record + ClassRecord.CACHE, table);
  }
}
