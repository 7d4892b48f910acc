package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.LookupCache;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The protection domains on the stack, down to the nearest privileged action. */
@NativesOf("java/security/AccessController")
@Releases(to = 21)
public final class AccessControllerNatives {
  private static final String CHECKED_ACTION = "java/security/PrivilegedExceptionAction";
  private static final String CHECKED_DESCRIPTOR = "(L" + CHECKED_ACTION;
  private static final int CONTEXT_ARGUMENT = 1;
  private static final int CALLER_ARGUMENT = 2;

  private AccessControllerNatives() {}

  /** Replaces both overloads, because a stack walk can read the arguments of a native's frame. */
  @Native(replacesBytecode = true)
  public static @Ref long executePrivileged(
      VmThread thread, Handle action, Handle unusedContext, Handle unusedCaller) {
    boolean checked =
        Objects.requireNonNull(new StackCursor(thread).next())
            .method()
            .descriptor
            .startsWith(CHECKED_DESCRIPTOR);
    // The one method of either interface is run.
    VmMethod run =
        thread
            .bootClass(checked ? CHECKED_ACTION : "java/security/PrivilegedAction")
            .methods
            .get(0);
    int target =
        LookupCache.interfaceTarget(thread, ObjectLayout.classId(action.nonNull()), run.id);
    Memory.putLong(Frames.argument(thread.sp, 0), action.get());
    return Calls.callFromFrame(thread, thread.methods.method(target));
  }

  @Intrinsic(Effect.NONE)
  public static void ensureMaterializedForStackWalk(@Ref long unused) {}

  @Native
  public static @Ref long getProtectionDomain(VmThread thread, VmClass type) {
    return thread.vm.wellKnown().classProtectionDomain.getRef(type.mirror());
  }

  @Native
  public static @Ref long getInheritedAccessControlContext(VmThread thread) {
    VmField field = thread.bootClass("java/lang/Thread").field("inheritedAccessControlContext");
    return field.getRef(thread.threadObject());
  }

  @Native
  public static @Ref long getStackAccessControlContext(VmThread thread) {
    List<VmClass> owners = new ArrayList<>();
    Handle privilegedContext = thread.handle(0);
    boolean privileged = false;
    long previous = 0;
    StackCursor cursor = new StackCursor(thread);
    for (Location at = cursor.next(); at != null && !privileged; at = cursor.next()) {
      VmClass owner = at.method().holder;
      privileged =
          at.method().name.equals("executePrivileged")
              && owner.name.equals("java/security/AccessController");
      if (privileged) {
        privilegedContext.set(cursor.nativeArgument(CONTEXT_ARGUMENT));
        long caller = cursor.nativeArgument(CALLER_ARGUMENT);
        owner = caller == 0 ? owner : thread.vm.methodArea.mirrors.classOf(caller);
      }
      long domain = getProtectionDomain(thread, owner);
      if (domain != 0 && domain != previous) {
        owners.add(owner);
        previous = domain;
      }
    }
    return owners.isEmpty() && privileged && privilegedContext.isNull()
        ? 0
        : newContext(thread, owners, privileged, privilegedContext);
  }

  private static @Ref long newContext(
      VmThread thread, List<VmClass> owners, boolean privileged, Handle privilegedContext) {
    VmClass type = thread.bootClass("java/security/AccessControlContext");
    type.initialize(thread);
    Handle context = thread.handle(Allocation.newInstance(thread, type));
    if (!owners.isEmpty()) {
      VmClass domain = thread.bootClass("java/security/ProtectionDomain");
      Handle domains = GuestArrays.of(thread, domain, owners.size());
      for (int i = 0; i < owners.size(); i++) {
        GuestArrays.setRef(thread, domains, i, getProtectionDomain(thread, owners.get(i)));
      }
      type.field("context").setRef(thread, context, domains.get());
    }
    type.field("privilegedContext").setRef(thread, context, privilegedContext.get());
    type.field("isPrivileged").setInt(context.get(), privileged ? 1 : 0);
    type.field("isAuthorized").setInt(context.get(), 1);
    return context.get();
  }
}
