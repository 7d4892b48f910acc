package dev.inlay.runtime.natives.invoke;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.linking.InstructionLinker;
import dev.inlay.runtime.linking.PolymorphicMethods;
import dev.inlay.runtime.linking.ReferenceKinds;
import dev.inlay.runtime.linking.Resolution;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** Resolves a {@code MemberName} as the instruction for its reference kind would (JVMS 5.4.3.5). */
final class MemberResolution {
  private MemberResolution() {}

  /** A null {@code caller} is trusted code, which passes every access check. */
  static void resolve(VmThread thread, Handle member, @Nullable VmClass caller) {
    MemberNames names = MemberNames.of(thread);
    VmClass owner = names.classOf(thread, member.get());
    String name = Strings.toHost(thread, names.name.getRef(member.get()));
    String descriptor = names.descriptorOf(thread, member.get());
    int kind = names.referenceKind(member.get());
    owner.initialization.link(thread);
    if (names.isField(member.get())) {
      // The JDK checks access to fields itself.
      VmField field = Resolution.resolveField(thread, null, owner, name, descriptor);
      names.setField(thread, member.get(), field, kind >= ReferenceKinds.PUT_FIELD);
      return;
    }
    if (owner.isPrimitive() || name.equals("<clinit>")) {
      throw unresolvable();
    }
    boolean onInterface =
        kind == ReferenceKinds.INVOKE_INTERFACE
            || (kind != ReferenceKinds.INVOKE_VIRTUAL && owner.isInterface());
    VmMethod method =
        Resolution.resolveMethod(thread, caller, owner, onInterface, name, descriptor);
    InstructionLinker.checkStatic(method, method.isStatic(), kind == ReferenceKinds.INVOKE_STATIC);
    if (!PolymorphicMethods.isPolymorphic(method)) {
      boolean isSpecial = kind == ReferenceKinds.INVOKE_SPECIAL;
      // An interface method that a class leaves unimplemented fails only when it is called.
      if (isSpecial && method.isAbstract() && method.holder.isInterface() == onInterface) {
        throw GuestException.of("AbstractMethodError", "'" + method.externalName() + "'");
      }
      names.setMethod(thread, member.get(), owner, method, isSpecial);
    } else if (method.is(AccessFlags.ACC_PUBLIC)) {
      // These need an appendix, so the JDK makes an invoker for them instead.
      throw unresolvable();
    } else {
      names.setPolymorphic(thread, member.get(), method, descriptor);
    }
  }

  private static GuestException unresolvable() {
    return GuestException.of("NoSuchMethodError", "method resolution failed");
  }
}
