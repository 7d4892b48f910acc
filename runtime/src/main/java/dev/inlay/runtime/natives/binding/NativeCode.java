package dev.inlay.runtime.natives.binding;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.FrameMap;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.ReservedStack;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassStorage;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.ReleaseErrors;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import java.util.function.LongConsumer;
import jdk.internal.vm.annotation.DontInline;
import org.jspecify.annotations.Nullable;

/** Runs a native method in a frame that holds its arguments, which are its handles' slots. */
final class NativeCode extends Code implements FrameMap {
  private final VmMethod method;
  private final @Nullable Binding binding;
  private final Location location;
  private final int frameSize;
  private final long link;

  NativeCode(VmMethod method, @Nullable Binding binding) {
    this.method = method;
    this.binding = binding;
    this.location = new Location(method, Location.NATIVE, null);
    int arguments = Math.max(REGISTER_ARGUMENTS, method.signature().arguments().size());
    this.frameSize = (arguments + 2) * Frames.SLOT;
    this.link = Frames.link(method.holder.storage.register(this), 0);
  }

  @Override
  @DontInline
  public long call(VmThread thread, @Address long fp, long a0, long a1, long a2) {
    Frames.storeArguments(fp, a0, a1, a2);
    long sp = fp + frameSize;
    Memory.putLong(sp - Frames.SLOT, link);
    thread.sp = sp;
    HandleScope scope = thread.handleScope();
    try (scope) {
      ReservedStack.requireRoom(thread, sp);
      thread.checkAllowance();
      return method.isSynchronized() ? invokeLocked(thread, fp, a0) : invoke(thread, fp);
    } catch (GuestException e) {
      Throwables.deliver(thread, e);
      return 0;
    }
  }

  private long invokeLocked(VmThread thread, @Address long fp, @Ref long receiver) {
    Handle lock = thread.handle(method.isStatic() ? method.holder.mirror() : receiver);
    Monitors.enter(thread, lock.get());
    try {
      return invoke(thread, fp);
    } finally {
      Monitors.exit(thread, lock.get());
    }
  }

  private long invoke(VmThread thread, @Address long fp) {
    if (binding == null) {
      throw ReleaseErrors.unbound(method);
    }
    return binding.invoke(thread, fp);
  }

  @Override
  public ClassStorage storage() {
    return method.holder.storage;
  }

  @Override
  public int frameSize() {
    return frameSize;
  }

  @Override
  public Location location(int position) {
    return location;
  }

  @Override
  public void visitReferences(@Address long fp, int position, LongConsumer visitor) {
    List<Kind> arguments = method.signature().arguments();
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i) == Kind.REFERENCE) {
        visitor.accept(Frames.argument(fp, i));
      }
    }
  }
}
