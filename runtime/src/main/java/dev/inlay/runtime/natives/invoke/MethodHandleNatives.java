package dev.inlay.runtime.natives.invoke;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.linking.PolymorphicMethods;
import dev.inlay.runtime.linking.ReferenceKinds;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.reflect.ReflectedMembers;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** What {@code java.lang.invoke} asks of the machine: members, field offsets and call sites. */
@NativesOf("java/lang/invoke/MethodHandleNatives")
public final class MethodHandleNatives {
  private MethodHandleNatives() {}

  /** Leaves the member without a class for a signature-polymorphic method, as the JDK expects. */
  @Native
  public static void init(VmThread thread, Handle member, Handle reflected) {
    MemberNames names = MemberNames.of(thread);
    if (thread.classOf(reflected.nonNull()).name.equals("java/lang/reflect/Field")) {
      names.setField(
          thread, member.get(), ReflectedMembers.fieldOf(thread, reflected.get()), false);
      return;
    }
    VmMethod method = ReflectedMembers.methodOf(thread, reflected.get());
    if (!PolymorphicMethods.isPolymorphic(method)) {
      names.setMethod(thread, member.get(), method.holder, method, false);
    }
  }

  /** Supplies the name and type of a stack frame's method. Other members already have them. */
  @Native
  public static void expand(VmThread thread, Handle member) {
    MemberNames names = MemberNames.of(thread);
    if (names.isField(member.get()) || names.target.getInt(member.get()) == 0) {
      throw GuestException.of("InternalError", "nothing to expand");
    }
    VmMethod method = names.methodOf(thread, member.get());
    names.name.setRef(thread, member, thread.vm.stringTable.intern(thread, method.name));
    names.type.setRef(thread, member, Strings.create(thread, method.descriptor));
  }

  @Native
  public static @Nullable Handle resolve(
      VmThread thread,
      Handle member,
      @Nullable VmClass caller,
      int lookupMode,
      boolean isSpeculative) {
    MemberNames names = MemberNames.of(thread);
    if (!names.isField(member.get()) && names.target.getInt(member.get()) != 0) {
      return member;
    }
    try {
      // The public lookup stands in for every caller, so it must impose no loader constraints.
      boolean isPublicLookup = lookupMode == MethodHandles.Lookup.UNCONDITIONAL;
      MemberResolution.resolve(thread, member, isPublicLookup ? null : caller);
      return member;
    } catch (GuestException e) {
      if (!isSpeculative) {
        throw e;
      }
      thread.takeException();
      return null;
    }
  }

  @Native({"objectFieldOffset", "staticFieldOffset"})
  public static long fieldOffset(VmThread thread, Handle member) {
    return MemberNames.of(thread).target.getInt(member.nonNull());
  }

  @Native
  public static VmClass staticFieldBase(VmThread thread, Handle member) {
    return MemberNames.of(thread).classOf(thread, member.nonNull());
  }

  /** For the JDK's assertions: an index that is negative for a direct call, and the target. */
  @Native("getMemberVMInfo")
  public static Handle getMemberVmInfo(VmThread thread, Handle member) {
    MemberNames names = MemberNames.of(thread);
    int kind = names.referenceKind(member.get());
    boolean isDirect =
        kind >= ReferenceKinds.INVOKE_STATIC && kind <= ReferenceKinds.NEW_INVOKE_SPECIAL;
    long index = isDirect ? -1 : names.target.getInt(member.get());
    Handle info = GuestArrays.ofObjects(thread, 2);
    GuestArrays.setRef(thread, info, 0, Boxes.box(thread, Kind.LONG, index));
    long target = names.isField(member.get()) ? names.clazz.getRef(member.get()) : member.get();
    GuestArrays.setRef(thread, info, 1, target);
    return info;
  }

  /** For the JDK's assertions. Leaving the name unset says that no constants are published. */
  @Native
  public static int getNamedCon(int unusedIndex, Handle unusedName) {
    return 0;
  }

  @Native({"setCallSiteTargetNormal", "setCallSiteTargetVolatile"})
  public static void setCallSiteTarget(VmThread thread, Handle site, Handle target) {
    VmField field = thread.bootClass("java/lang/invoke/CallSite").field("target");
    Memory.storeFence();
    field.setRef(thread, site, target.get());
    Memory.fullFence();
  }

  /** No compiled code depends on a mutable call site's target, so there is nothing to release. */
  @Native
  @Releases(to = 17)
  public static void clearCallSiteContext(Handle unusedContext) {}
}
