package dev.inlay.launcher;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.reflect.Widening;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies the host's values into a guest. Each method runs on a running thread of that guest. */
final class ToGuest {
  /** As many dimensions as an array type can have. It also ends a cycle. */
  private static final int MAXIMUM_DEPTH = VmClass.MAXIMUM_DIMENSIONS;

  private static final Map<Class<?>, Kind> BOXES =
      Map.of(
          Boolean.class, Kind.BOOLEAN,
          Byte.class, Kind.BYTE,
          Character.class, Kind.CHAR,
          Short.class, Kind.SHORT,
          Integer.class, Kind.INT,
          Float.class, Kind.FLOAT,
          Long.class, Kind.LONG,
          Double.class, Kind.DOUBLE);

  private final Bridge bridge;
  private final VmThread thread;

  ToGuest(Bridge bridge, VmThread thread) {
    this.bridge = bridge;
    this.thread = thread;
  }

  /** Whether a value can be given where this type is declared. */
  boolean fits(@Nullable Object value, VmClass type) {
    return fits(value, type, 0);
  }

  /** A value that fits, as {@link Calls} takes it: the bits of a primitive, or a new handle. */
  Object convert(@Nullable Object value, VmClass type) {
    if (value != null && type.isPrimitive()) {
      return Widening.widen(
          Objects.requireNonNull(BOXES.get(value.getClass())), type.kind, Calls.bits(value));
    }
    return thread.handle(reference(value, type));
  }

  private boolean fits(@Nullable Object value, VmClass type, int depth) {
    if (value == null) {
      return !type.isPrimitive();
    }
    if (type.isPrimitive()) {
      Kind kind = BOXES.get(value.getClass());
      return kind != null && Widening.allows(kind, type.kind);
    }
    if (!(value instanceof Object[] elements)) {
      return classOf(value).isSubtypeOf(type);
    }
    if (depth == MAXIMUM_DEPTH) {
      throw new Misuse(
          "arrays are nested more than " + MAXIMUM_DEPTH + " deep, or hold themselves");
    }
    VmClass array = arrayClass(elements, type);
    boolean fits = array.isSubtypeOf(type);
    for (int i = 0; fits && i < elements.length; i++) {
      fits = fits(elements[i], array.component(), depth + 1);
    }
    return fits;
  }

  private @Ref long reference(@Nullable Object value, VmClass type) {
    if (value == null) {
      return 0;
    } else if (value instanceof String text) {
      return Strings.create(thread, text);
    } else if (value instanceof GuestObject handle) {
      return objectOf(handle);
    } else if (value instanceof Object[] elements) {
      return references(elements, arrayClass(elements, type).component());
    }
    Kind kind = BOXES.get(value.getClass());
    if (kind != null) {
      return Boxes.box(thread, kind, Calls.bits(value));
    }
    VmClass arrayClass = classOf(value);
    long array = Allocation.newArray(thread, arrayClass, Array.getLength(value));
    new Memory.HostArray(value).writeTo(GuestArrays.element(array, 0, 0));
    return array;
  }

  private @Ref long references(@Nullable Object[] elements, VmClass component) {
    HandleScope scope = thread.handleScope();
    try (scope) {
      Handle array = GuestArrays.of(thread, component, elements.length);
      for (int i = 0; i < elements.length; i++) {
        long element = reference(elements[i], component);
        // Another thread of the host may have changed the array since it was found to fit.
        if (element != 0 && !thread.classOf(element).isSubtypeOf(component)) {
          throw new Misuse("an array changed while it was copied");
        }
        GuestArrays.setRef(thread, array, i, element);
      }
      return array.get();
    }
  }

  /** An array keeps its own type if that fits, and otherwise takes the declared one. */
  private VmClass arrayClass(@Nullable Object[] elements, VmClass declared) {
    VmClass own = guestClass(elements.getClass());
    boolean takesReferences = declared.isArray() && !declared.component().isPrimitive();
    return takesReferences && !own.isSubtypeOf(declared) ? declared : own;
  }

  private VmClass classOf(Object value) {
    return value instanceof GuestObject handle
        ? thread.classOf(objectOf(handle))
        : guestClass(value.getClass());
  }

  private VmClass guestClass(Class<?> type) {
    if (type.isArray() && !type.componentType().isPrimitive()) {
      Class<?> component = type.componentType();
      boolean isCopied =
          component.isArray() || component == String.class || BOXES.containsKey(component);
      return (isCopied ? guestClass(component) : thread.vm.wellKnown().object).arrayClass(thread);
    }
    if (!type.isArray() && type != String.class && !BOXES.containsKey(type)) {
      throw new Misuse(
          "a guest takes primitives, strings, arrays and handles, but not a " + type.getName());
    }
    return thread.bootClass(type.getName().replace('.', '/'));
  }

  @Ref
  long objectOf(GuestObject handle) {
    if (handle.bridge != bridge) {
      throw new Misuse("a handle belongs to another guest");
    }
    long object = handle.root.object();
    Reference.reachabilityFence(handle);
    return object;
  }
}
