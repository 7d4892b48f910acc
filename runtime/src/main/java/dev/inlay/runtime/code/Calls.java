package dev.inlay.runtime.code;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Selection;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.DontInline;
import org.jspecify.annotations.Nullable;

/**
 * Calls from the runtime into guest code. An argument is null, a {@link Handle}, a {@link VmClass}
 * (for its mirror), a host string or a boxed primitive. Results are as in {@link Code}.
 */
public final class Calls {
  private Calls() {}

  /** Calls exactly this method, after initialising its class if it is static. */
  public static long call(VmThread thread, VmMethod method, @Nullable Object... arguments) {
    if (method.isStatic()) {
      method.holder.initialize(thread);
    }
    try (HandleScope scope = thread.handleScope()) {
      @Nullable Object[] rooted = arguments.clone();
      for (int i = 0; i < rooted.length; i++) {
        if (rooted[i] instanceof String text) {
          rooted[i] = scope.handle(Strings.create(thread, text));
        }
      }
      for (int i = 0; i < rooted.length; i++) {
        Memory.putLong(Frames.argument(thread.sp, i), bits(rooted[i]));
      }
    }
    return callFromFrame(thread, method);
  }

  /** Calls the method that the receiver, the first argument, selects. */
  public static long callVirtual(VmThread thread, VmMethod method, @Nullable Object... arguments) {
    VmClass receiver = thread.classOf(bits(arguments[0]));
    return call(thread, Selection.select(receiver, method), arguments);
  }

  /** Calls a method whose arguments were just written above the top of the stack. */
  @DontInline
  public static long callFromFrame(VmThread thread, VmMethod method) {
    long sp = thread.sp;
    long result = thread.methods.code(method.id).callFromFrame(thread, sp);
    thread.sp = sp;
    if (thread.hasException) {
      throw GuestException.pending();
    }
    return result;
  }

  /** Allocates an object and runs the constructor that has this descriptor. */
  public static Handle construct(
      VmThread thread, VmClass type, String descriptor, @Nullable Object... arguments) {
    type.initialize(thread);
    Handle object = thread.handle(Allocation.newInstance(thread, type));
    @Nullable Object[] all = new Object[arguments.length + 1];
    all[0] = object;
    System.arraycopy(arguments, 0, all, 1, arguments.length);
    call(thread, type.method("<init>", descriptor), all);
    return object;
  }

  /** What a frame's slot holds for an argument other than a host string. */
  public static long bits(@Nullable Object value) {
    if (value == null) {
      return 0;
    } else if (value instanceof Handle handle) {
      return handle.get();
    } else if (value instanceof VmClass type) {
      return type.mirror();
    } else if (value instanceof Boolean flag) {
      return flag ? 1 : 0;
    } else if (value instanceof Character character) {
      return character;
    } else if (value instanceof Float number) {
      return Float.floatToRawIntBits(number);
    } else if (value instanceof Double number) {
      return Double.doubleToRawLongBits(number);
    }
    return ((Number) value).longValue();
  }
}
