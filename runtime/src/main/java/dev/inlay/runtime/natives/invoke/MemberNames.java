package dev.inlay.runtime.natives.invoke;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.linking.PolymorphicMethods;
import dev.inlay.runtime.linking.ReferenceKinds;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Mirrors;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.reflect.ReflectedMembers;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.VmThread;

/**
 * Reads and fills in {@code MemberName}s. A resolved one holds a method's id or a field's offset;
 * its class is the member's holder or a subtype of it, and so keeps the member loaded.
 */
public final class MemberNames {
  // The bits of MemberName.flags, above the member's access flags.
  static final int IS_METHOD = 1 << 16;
  static final int IS_CONSTRUCTOR = 1 << 17;
  static final int IS_FIELD = 1 << 18;
  private static final int CALLER_SENSITIVE = 1 << 20;
  private static final int TRUSTED_FINAL = 1 << 21;
  private static final int REFERENCE_KIND_SHIFT = 24;

  final VmField clazz;
  final VmField name;
  final VmField type;
  final VmField flags;
  final VmField target;

  private MemberNames(Vm vm) {
    target = vm.wellKnown().memberNameTarget;
    clazz = target.holder.field("clazz");
    name = target.holder.field("name");
    type = target.holder.field("type");
    flags = target.holder.field("flags");
  }

  public static MemberNames of(VmThread thread) {
    return thread.vm.service(MemberNames.class, MemberNames::new);
  }

  static boolean isCallerSensitive(VmMethod method) {
    return method.hasJdkAnnotation("Ljdk/internal/reflect/CallerSensitive;");
  }

  /** A method's flags, apart from its reference kind. */
  static int flagsOf(VmMethod method) {
    return ReflectedMembers.modifiers(method)
        | (isCallerSensitive(method) ? CALLER_SENSITIVE : 0)
        | (method.isConstructor() ? IS_CONSTRUCTOR : IS_METHOD);
  }

  int referenceKind(@Ref long member) {
    return flags.getInt(member) >>> REFERENCE_KIND_SHIFT & 0xf;
  }

  public boolean isField(@Ref long member) {
    return (flags.getInt(member) & IS_FIELD) != 0;
  }

  VmClass classOf(VmThread thread, @Ref long member) {
    return thread.vm.methodArea.mirrors.classOf(clazz.getRef(member));
  }

  VmMethod methodOf(VmThread thread, @Ref long member) {
    return thread.methods.method(target.getInt(member));
  }

  /** The descriptor of the member's type, which is a class, a method type or already a string. */
  String descriptorOf(VmThread thread, @Ref long member) {
    long object = type.getRef(member);
    VmClass sort = thread.classOf(object);
    Mirrors mirrors = thread.vm.methodArea.mirrors;
    if (sort == thread.vm.wellKnown().string) {
      return Strings.toHost(thread, object);
    } else if (sort == thread.vm.wellKnown().classClass) {
      return mirrors.classOf(object).descriptor();
    }
    StringBuilder descriptor = new StringBuilder("(");
    long parameters = sort.field("ptypes").getRef(object);
    for (int i = 0; i < ObjectLayout.length(parameters); i++) {
      descriptor.append(mirrors.classOf(GuestArrays.getRef(parameters, i)).descriptor());
    }
    VmClass result = mirrors.classOf(sort.field("rtype").getRef(object));
    return descriptor.append(')').append(result.descriptor()).toString();
  }

  void setField(VmThread thread, @Ref long member, VmField field, boolean isSetter) {
    int kind;
    if (field.isStatic()) {
      kind = isSetter ? ReferenceKinds.PUT_STATIC : ReferenceKinds.GET_STATIC;
    } else {
      kind = isSetter ? ReferenceKinds.PUT_FIELD : ReferenceKinds.GET_FIELD;
    }
    int bits = ReflectedMembers.modifiers(field) | (field.isTrustedFinal() ? TRUSTED_FINAL : 0);
    set(thread, member, field.holder, IS_FIELD | bits, kind);
    target.setInt(member, field.offset());
  }

  /** Names a method as a call through {@code owner} reaches it, by the cheapest reference kind. */
  void setMethod(
      VmThread thread, @Ref long member, VmClass owner, VmMethod method, boolean isSpecial) {
    VmClass named = method.holder;
    int kind;
    if (method.isStatic()) {
      kind = ReferenceKinds.INVOKE_STATIC;
    } else if (isSpecial || method.isStaticallyBound()) {
      kind = ReferenceKinds.INVOKE_SPECIAL;
    } else if (named.isInterface() && owner.isInterface()) {
      kind = ReferenceKinds.INVOKE_INTERFACE;
    } else {
      kind = ReferenceKinds.INVOKE_VIRTUAL;
      // The JDK takes the class of a virtual call for a class, never an interface.
      named = named.isInterface() ? owner : named;
    }
    set(thread, member, named, flagsOf(method), kind);
    target.setInt(member, method.id);
  }

  /** Names {@code invokeBasic} or a {@code linkTo} method, in its form for one descriptor. */
  void setPolymorphic(VmThread thread, @Ref long member, VmMethod method, String descriptor) {
    setMethod(thread, member, method.holder, method, true);
    flags.setInt(
        member, flags.getInt(member) & ~AccessFlags.ACC_VARARGS | AccessFlags.ACC_SYNTHETIC);
    target.setInt(member, PolymorphicMethods.jump(thread.vm, method, descriptor).id);
  }

  private void set(VmThread thread, @Ref long member, VmClass named, int bits, int kind) {
    clazz.setRef(thread, member, named.mirror());
    flags.setInt(member, bits | kind << REFERENCE_KIND_SHIFT);
  }
}
