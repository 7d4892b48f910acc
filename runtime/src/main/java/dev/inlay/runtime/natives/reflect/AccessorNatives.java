package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.Selection;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/** Reflective calls, where the JDK has no accessor class or method handle for the method. */
@NativesOf({
  "jdk/internal/reflect/DirectMethodHandleAccessor$NativeAccessor",
  "jdk/internal/reflect/DirectConstructorHandleAccessor$NativeAccessor",
  "jdk/internal/reflect/NativeMethodAccessorImpl",
  "jdk/internal/reflect/NativeConstructorAccessorImpl"
})
public final class AccessorNatives {
  private AccessorNatives() {}

  @Native
  public static @Ref long invoke0(
      VmThread thread, Handle reflected, Handle receiver, Handle arguments) {
    VmMethod method = ReflectedMembers.methodOf(thread, reflected.get());
    method.holder.initialize(thread);
    VmMethod target = method;
    if (!method.isStatic()) {
      VmClass receiverClass = thread.classOf(receiver.nonNull());
      if (!receiverClass.isSubtypeOf(method.holder)) {
        throw GuestException.of(
            "IllegalArgumentException", "object is not an instance of declaring class");
      }
      target = Selection.select(receiverClass, method);
    }
    long result =
        call(thread, target, reflected, method.isStatic() ? 0 : receiver.get(), arguments);
    return Boxes.box(thread, method.signature().result(), result);
  }

  @Native
  public static Handle newInstance0(VmThread thread, Handle reflected, Handle arguments) {
    VmMethod constructor = ReflectedMembers.methodOf(thread, reflected.get());
    VmClass type = constructor.holder;
    type.initialize(thread);
    if (type.isAbstract()) {
      throw GuestException.of("InstantiationException", type.externalName());
    }
    Handle object = thread.handle(Allocation.newInstance(thread, type));
    call(thread, constructor, reflected, object.get(), arguments);
    return object;
  }

  private static long call(
      VmThread thread, VmMethod target, Handle reflected, @Ref long receiver, Handle arguments) {
    long types = thread.classOf(reflected.get()).field("parameterTypes").getRef(reflected.get());
    int count = arguments.isNull() ? 0 : ObjectLayout.length(arguments.get());
    if (count != ObjectLayout.length(types)) {
      throw GuestException.of("IllegalArgumentException", "wrong number of arguments");
    }
    int slot = 0;
    if (receiver != 0) {
      Memory.putLong(Frames.argument(thread.sp, slot++), receiver);
    }
    // Nothing allocates from here to the call, so the references in the new frame stay good.
    for (int i = 0; i < count; i++) {
      VmClass type = thread.vm.methodArea.mirrors.classOf(GuestArrays.getRef(types, i));
      long value = GuestArrays.getRef(arguments.get(), i);
      if (type.isPrimitive()) {
        value = Widening.unbox(thread, value, type.kind);
      } else if (value != 0
          && !ClassRecord.isSubtype(thread, ObjectLayout.classId(value), type.id)) {
        throw Widening.mismatch();
      }
      Memory.putLong(Frames.argument(thread.sp, slot++), value);
    }
    try {
      return Calls.callFromFrame(thread, target);
    } catch (GuestException e) {
      Handle cause = thread.handle(thread.takeException());
      VmClass wrapper = thread.bootClass("java/lang/reflect/InvocationTargetException");
      throw Throwables.raise(
          thread, Calls.construct(thread, wrapper, "(Ljava/lang/Throwable;)V", cause).get());
    }
  }
}
