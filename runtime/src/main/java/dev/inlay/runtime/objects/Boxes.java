package dev.inlay.runtime.objects;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.thread.VmThread;

/** The wrapper objects of primitive values. */
public final class Boxes {
  private Boxes() {}

  public static String className(Kind kind) {
    return switch (kind) {
      case BOOLEAN -> "java/lang/Boolean";
      case BYTE -> "java/lang/Byte";
      case CHAR -> "java/lang/Character";
      case SHORT -> "java/lang/Short";
      case INT -> "java/lang/Integer";
      case FLOAT -> "java/lang/Float";
      case LONG -> "java/lang/Long";
      case DOUBLE -> "java/lang/Double";
      case VOID -> "java/lang/Void";
      case REFERENCE -> "java/lang/Object";
    };
  }

  /** Wraps a primitive in a new object. A reference stays as it is, and void gives null. */
  public static @Ref long box(VmThread thread, Kind kind, long bits) {
    if (kind == Kind.REFERENCE || kind == Kind.VOID) {
      return kind == Kind.VOID ? 0 : bits;
    }
    VmClass type = thread.bootClass(className(kind));
    type.initialize(thread);
    long box = Allocation.newInstance(thread, type);
    type.field("value").set(thread, box, bits);
    return box;
  }

  /** The JDK's array of shared boxes for a class that has one, or 0 if it is not made yet. */
  public static @Ref long cacheOf(VmClass box) {
    String simpleName = box.name.substring(box.name.lastIndexOf('/') + 1);
    VmClass holder = box.loader.findLoaded(box.name + "$" + simpleName + "Cache");
    return holder == null || !holder.isInitialized()
        ? 0
        : holder.field("cache").getRef(holder.mirror());
  }

  /** The value of the first box in such an array. */
  public static int firstCached(Kind kind) {
    return kind == Kind.CHAR ? 0 : Byte.MIN_VALUE;
  }

  /** The shared box for a value, or 0 if it has none. */
  public static @Ref long cached(@Ref long cache, int firstCached, long value) {
    long index = value - firstCached;
    return index >= 0 && index < ObjectLayout.length(cache)
        ? Memory.getLong(
            cache + ObjectLayout.ELEMENTS_OFFSET + (index << ObjectLayout.REFERENCE_SHIFT))
        : 0;
  }

  /** The value in what must be a wrapper object. */
  public static long unbox(VmThread thread, @Ref long box) {
    return thread.classOf(box).field("value").get(box);
  }
}
