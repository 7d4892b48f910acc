package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.lang.ClassLoaderNatives;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** What {@code Unsafe} tells about classes and their layout, and does with them. */
@NativesOf("jdk/internal/misc/Unsafe")
public final class UnsafeClassNatives {
  private UnsafeClassNatives() {}

  @Native
  public static @Ref long allocateInstance(VmThread thread, VmClass type) {
    if (type.isAbstract() || type.isInterface()) {
      throw GuestException.of(
          "InstantiationException", type.isPrimitive() ? null : type.externalName());
    }
    if (type == thread.vm.wellKnown().classClass) {
      throw GuestException.of("IllegalAccessException", type.externalName());
    }
    type.initialize(thread);
    return Allocation.newInstance(thread, type);
  }

  @Native
  public static int arrayBaseOffset0(VmClass arrayClass) {
    componentOf(arrayClass);
    return ObjectLayout.ELEMENTS_OFFSET;
  }

  @Native
  public static int arrayIndexScale0(VmClass arrayClass) {
    return componentOf(arrayClass).kind.size();
  }

  @Native
  public static long objectFieldOffset0(VmThread thread, Handle field) {
    return fieldOf(thread, field, false).offset();
  }

  @Native
  public static long objectFieldOffset1(VmClass holder, String name) {
    for (VmField field : holder.fields) {
      if (field.name.equals(name)) {
        return field.offset();
      }
    }
    throw GuestException.of("InternalError", null);
  }

  @Native
  public static long staticFieldOffset0(VmThread thread, Handle field) {
    return fieldOf(thread, field, true).offset();
  }

  @Native
  public static VmClass staticFieldBase0(VmThread thread, Handle field) {
    return fieldOf(thread, field, true).holder;
  }

  @Native
  public static boolean shouldBeInitialized0(VmClass type) {
    return !type.isInitialized();
  }

  @Native
  public static void ensureClassInitialized0(VmThread thread, VmClass type) {
    type.initialize(thread);
  }

  @Native
  public static VmClass defineClass0(
      VmThread thread,
      @Nullable String name,
      Handle bytes,
      int offset,
      int length,
      Handle classLoader,
      Handle domain) {
    byte[] content = GuestArrays.toBytes(bytes.nonNull(), offset, length);
    return ClassLoaderNatives.define(thread, classLoader, name, content, domain, null);
  }

  @Native
  public static void throwException(VmThread thread, Handle throwable) {
    throw Throwables.raise(thread, throwable.nonNull());
  }

  private static VmClass componentOf(VmClass arrayClass) {
    if (!arrayClass.isArray()) {
      throw GuestException.of("NoClassDefFoundError", "java/lang/InvalidClassException");
    }
    return arrayClass.component();
  }

  private static VmField fieldOf(VmThread thread, Handle object, boolean isStatic) {
    VmClass type = thread.classOf(object.nonNull());
    VmClass holder = thread.vm.methodArea.mirrors.classOf(type.field("clazz").getRef(object.get()));
    VmField field = holder.fields.get(type.field("slot").getInt(object.get()));
    if (field.isStatic() != isStatic) {
      throw GuestException.of("IllegalArgumentException", null);
    }
    return field;
  }
}
