package dev.inlay.launcher;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.VmThread;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies one result out of a guest. Nothing here collects, so raw references stay good. */
final class ToHost {
  /** Arrays that lie deeper come as handles, which bounds the recursion. */
  private static final int MAXIMUM_DEPTH = VmClass.MAXIMUM_DIMENSIONS;

  private final Bridge bridge;
  private final VmThread thread;

  /** So that what is shared stays shared, and a copy is never much larger than its original. */
  private final Map<Long, Object> copies = new HashMap<>();

  ToHost(Bridge bridge, VmThread thread) {
    this.bridge = bridge;
    this.thread = thread;
  }

  /** Converts the bits that a frame's slot would hold. */
  @Nullable Object convert(Kind kind, long bits) {
    return switch (kind) {
      case BOOLEAN -> bits != 0;
      case BYTE -> (byte) bits;
      case CHAR -> (char) bits;
      case SHORT -> (short) bits;
      case INT -> (int) bits;
      case FLOAT -> Float.intBitsToFloat((int) bits);
      case LONG -> bits;
      case DOUBLE -> Double.longBitsToDouble(bits);
      case REFERENCE -> reference(bits, 0);
      case VOID -> null;
    };
  }

  GuestObject handle(@Ref long object) {
    return new GuestObject(bridge, bridge.roots.add(object), thread.classOf(object).externalName());
  }

  private @Nullable Object reference(@Ref long object, int depth) {
    Object copy = copies.get(object);
    if (copy == null && object != 0) {
      copy = copy(object, depth);
      copies.put(object, copy);
    }
    return copy;
  }

  private Object copy(@Ref long object, int depth) {
    VmClass type = thread.classOf(object);
    if (type == thread.vm.wellKnown().string) {
      return Strings.toHost(thread, object);
    } else if (type.isArray()) {
      Class<?> component = hostClass(type.component());
      // A typed array can hold no handle, and its type bounds its depth.
      return depth < MAXIMUM_DEPTH || component != Object.class
          ? array(object, component, depth)
          : handle(object);
    }
    for (Kind kind : Kind.values()) {
      if (kind != Kind.REFERENCE && kind != Kind.VOID && type.name.equals(Boxes.className(kind))) {
        return Objects.requireNonNull(convert(kind, Boxes.unbox(thread, object)));
      }
    }
    return handle(object);
  }

  private Object array(@Ref long array, Class<?> component, int depth) {
    Object copy = Array.newInstance(component, ObjectLayout.length(array));
    if (component.isPrimitive()) {
      new Memory.HostArray(copy).readFrom(GuestArrays.element(array, 0, 0));
      return copy;
    }
    copies.put(array, copy);
    for (int i = 0; i < ObjectLayout.length(array); i++) {
      Array.set(copy, i, reference(GuestArrays.getRef(array, i), depth + 1));
    }
    return copy;
  }

  /** Primitives, strings and arrays of them keep their types. */
  private Class<?> hostClass(VmClass type) {
    if (type.isArray()) {
      Class<?> component = hostClass(type.component());
      return component == Object.class ? component : component.arrayType();
    }
    return switch (type.kind) {
      case BOOLEAN -> boolean.class;
      case BYTE -> byte.class;
      case CHAR -> char.class;
      case SHORT -> short.class;
      case INT -> int.class;
      case FLOAT -> float.class;
      case LONG -> long.class;
      case DOUBLE -> double.class;
      default -> type == thread.vm.wellKnown().string ? String.class : Object.class;
    };
  }
}
