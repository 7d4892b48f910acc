package dev.inlay.launcher;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Adapter;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A guest's native method whose body is a function of the host's. */
final class BoundFunction extends Adapter {
  /**
   * A function's frames lie only on the host's stack, so each counts for this much of the guest's.
   */
  private static final long STACK_PER_FUNCTION = 2 << 10;

  private final Bridge bridge;
  private final VmMethod method;
  private final HostFunction function;

  BoundFunction(Bridge bridge, VmMethod method, HostFunction function) {
    this.bridge = bridge;
    this.method = method;
    this.function = function;
  }

  @Override
  public String table() {
    return method.name;
  }

  @Override
  public long invoke(int line, VmThread thread, @Address long slots) {
    if (thread.sp + thread.hostFunctionDepth * STACK_PER_FUNCTION > thread.stackEnd) {
      throw Throwables.stackOverflow(thread);
    }
    bridge.roots.sweep();
    List<@Nullable Object> arguments = new ArrayList<>();
    ToHost copies = new ToHost(bridge, thread);
    for (Kind kind : method.signature().arguments()) {
      arguments.add(
          copies.convert(kind, Memory.getLong(slots + (long) arguments.size() * Frames.SLOT)));
    }
    ToGuest values = new ToGuest(bridge, thread);
    try {
      return result(thread, values, call(thread, values, arguments));
    } catch (Misuse e) {
      throw GuestException.of("ClassCastException", method.externalName() + ": " + e.getMessage());
    }
  }

  /** The thread counts as stopped meanwhile, so the function may take its time. */
  private @Nullable Object call(VmThread thread, ToGuest values, List<@Nullable Object> arguments) {
    Exception failure;
    thread.poll();
    thread.block();
    thread.isInHostFunction = true;
    try {
      return function.call(arguments);
    } catch (Exception e) {
      failure = e;
    } finally {
      thread.isInHostFunction = false;
      thread.unblock();
    }
    if (failure instanceof GuestThrownException thrown && thrown.throwable().bridge == bridge) {
      throw Throwables.raise(thread, values.objectOf(thrown.throwable()));
    }
    throw GuestException.of("RuntimeException", failure.toString());
  }

  private long result(VmThread thread, ToGuest values, @Nullable Object value) {
    if (method.signature().result() == Kind.VOID) {
      return 0;
    }
    VmClass type = method.holder.loader.loadType(thread, Descriptors.returnType(method.descriptor));
    if (!values.fits(value, type)) {
      throw new Misuse(
          "the host's function gave "
              + (value == null ? "null" : "a " + value.getClass().getSimpleName()));
    }
    return Calls.bits(values.convert(value, type));
  }
}
