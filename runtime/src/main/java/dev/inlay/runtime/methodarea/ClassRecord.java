package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.heap.ClassLayout;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.heap.Strength;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.thread.VmThread;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import jdk.internal.vm.annotation.ForceInline;
import org.jspecify.annotations.Nullable;

/**
 * The part of a class that hot paths read, in raw memory, at {@code metadataBase + classId}.
 *
 * <pre>
 *   0          the collector's {@link ClassLayout}
 *   INDEX      the key of the {@link VmClass} in the table of classes
 *   CHECK      the offset that a subtype's record holds this class's id at, or SELF
 *   SELF       this class's id
 *   COMPONENT  the class id of an array's components
 *   MIRROR     the Class object
 *   CACHE      the {@link LookupCache}
 *   STORED     the bits of a value that an array of this class keeps
 *   BIRTH      the method that runs for Object's constructor
 *   DISPLAY    the ids of the first superclasses, by depth
 *   VTABLE     method ids, then the offsets of the reference fields
 * </pre>
 */
public final class ClassRecord {
  public static final int INDEX = ClassLayout.SIZE;
  public static final int CHECK = INDEX + 4;
  public static final int SELF = CHECK + 4;
  public static final int COMPONENT = SELF + 4;
  public static final int MIRROR = COMPONENT + 4;
  public static final int CACHE = MIRROR + 8;
  static final int EMPTY_CACHE = CACHE + 8;
  public static final int STORED = EMPTY_CACHE + 8;
  public static final int BIRTH = STORED + 4;
  public static final int DISPLAY = BIRTH + 4;
  private static final int DISPLAY_DEPTH = 10;
  public static final int VTABLE = DISPLAY + DISPLAY_DEPTH * 4;

  private ClassRecord() {}

  public static int vtableOffset(VmMethod method) {
    return VTABLE + method.vtableIndex() * Integer.BYTES;
  }

  /** Whether a test against this class is one look at the display. */
  public static boolean isInDisplay(VmClass type) {
    return type.hasFile() && !type.isInterface() && type.depth < DISPLAY_DEPTH;
  }

  public static int displayOffset(VmClass type) {
    return DISPLAY + type.depth * Integer.BYTES;
  }

  /** The subtype test, in constant time. It never collects or throws. */
  @ForceInline
  public static boolean isSubtype(VmThread thread, int classId, int superId) {
    int check = Memory.getInt(thread.metadataBase + superId + CHECK);
    return Memory.getInt(thread.metadataBase + classId + check) == superId
        || (check == SELF && LookupCache.isSubtype(thread, classId, superId));
  }

  /** The same with no call, as 1 or 0; it may give {@link LookupCache#UNKNOWN}. */
  @ForceInline
  public static int knownSubtype(@Address long base, int classId, int superId) {
    int check = Memory.getInt(base + superId + CHECK);
    if (Memory.getInt(base + classId + check) == superId) {
      return 1;
    }
    return check == SELF ? LookupCache.knownSubtype(base, classId, superId) : 0;
  }

  /** The class id of an array's components. */
  @ForceInline
  public static int componentId(@Address long base, @Ref long array) {
    return Memory.getInt(base + ObjectLayout.classId(array) + COMPONENT);
  }

  /** Whether {@code aastore} may put a value, which may be null, in an array. */
  @ForceInline
  public static boolean canStore(VmThread thread, @Ref long array, @Ref long value) {
    return value == 0
        || isSubtype(thread, ObjectLayout.classId(value), componentId(thread.metadataBase, array));
  }

  /** The mask that {@code bastore} applies: 1 for a boolean array, or else all bits. */
  @ForceInline
  public static int storedBits(@Address long base, int arrayClassId) {
    return Memory.getInt(base + arrayClassId + STORED);
  }

  static int size(int vtableLength, int referenceCount) {
    return VTABLE + (vtableLength + referenceCount) * Integer.BYTES;
  }

  static int[] referenceOffsets(@Nullable VmClass superclass, List<VmField> fields) {
    int[] inherited = superclass == null ? new int[0] : superclass.referenceOffsets;
    int[] offsets = Arrays.copyOf(inherited, inherited.length + fields.size());
    int count = inherited.length;
    for (VmField field : fields) {
      if (!field.isStatic() && field.kind == Kind.REFERENCE && !isReferent(field)) {
        offsets[count++] = field.offset();
      }
    }
    return Arrays.copyOf(offsets, count);
  }

  /** Whether this is the one field that the collector may clear. */
  public static boolean isReferent(VmField field) {
    return field.name.equals("referent") && field.holder.name.equals("java/lang/ref/Reference");
  }

  static void write(VmClass type, int index) {
    long record = type.record;
    Memory.putInt(record + INDEX, index);
    Memory.putInt(record + CHECK, isInDisplay(type) ? displayOffset(type) : SELF);
    Memory.putInt(record + SELF, type.id);
    Memory.putInt(record + COMPONENT, type.componentType == null ? 0 : type.componentType.id);
    Memory.putInt(record + STORED, type.name.equals("[Z") ? 1 : -1);
    if (type.hasFile()) {
      Memory.putInt(record + BIRTH, birthMethod(type).id);
    }
    LookupCache.clear(type);
    for (VmClass ancestor = type; ancestor != null; ancestor = ancestor.superclass) {
      if (isInDisplay(ancestor)) {
        Memory.putInt(record + displayOffset(ancestor), ancestor.id);
      }
    }
    long at = record + VTABLE;
    for (VmMethod method : type.vtable) {
      Memory.putInt(at, method.id);
      at += Integer.BYTES;
    }
    for (int i = 0; i < type.referenceOffsets.length; i++) {
      Memory.putInt(at + (long) i * Integer.BYTES, type.referenceOffsets[i]);
    }
    describeForCollector(type, at);
  }

  /**
   * An object becomes finalizable only once {@code Object}'s constructor has run (JLS 12.6.1). So a
   * call of that constructor selects by the receiver, and for a class with a finalizer it registers
   * the object.
   */
  public static VmMethod birthMethod(VmClass type) {
    if (type.hasFinalizer) {
      VmClass finalizer = type.loader.methodArea.bootLoader.findLoaded("java/lang/ref/Finalizer");
      return Objects.requireNonNull(finalizer).method("register", "(Ljava/lang/Object;)V");
    }
    VmClass root = type;
    while (root.superclass != null) {
      root = root.superclass;
    }
    return root.method("<init>", "()V");
  }

  public static boolean isObjectConstructor(VmMethod method) {
    return method.holder.superclass == null && method.isConstructor();
  }

  private static void describeForCollector(VmClass type, @Address long offsets) {
    int count = type.referenceOffsets.length;
    Strength strength = strengthOf(type);
    if (type.componentType != null) {
      Kind element = type.componentType.kind;
      ClassLayout.describeArray(type.record, element.shift, element == Kind.REFERENCE);
    } else if (type.name.equals("java/lang/Class")) {
      ClassLayout.describeMirror(type.record, type.instanceSize, offsets, count);
    } else if (strength != null) {
      ClassLayout.describeReference(type.record, type.instanceSize, offsets, count, strength);
    } else {
      ClassLayout.describeInstance(type.record, type.instanceSize, offsets, count);
    }
    if (!type.storage.isPermanent) {
      ClassLayout.setUnloadable(type.record, type.storage.id);
    }
  }

  private static @Nullable Strength strengthOf(VmClass type) {
    VmClass ancestor = type;
    while (ancestor.depth > 2 && ancestor.superclass != null) {
      ancestor = ancestor.superclass;
    }
    return switch (ancestor.name) {
      case "java/lang/ref/SoftReference" -> Strength.SOFT;
      case "java/lang/ref/WeakReference" -> Strength.WEAK;
      case "java/lang/ref/FinalReference" -> Strength.FINAL;
      case "java/lang/ref/PhantomReference" -> Strength.PHANTOM;
      default -> null;
    };
  }
}
