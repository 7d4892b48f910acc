package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.classfile.Versions;
import dev.inlay.runtime.methodarea.Selection;
import dev.inlay.runtime.methodarea.Signature;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.thread.VmThread;
import java.util.Objects;

/**
 * The checks that JVMS 6.5 lists as each instruction's "Linking Exceptions", on top of resolution.
 * Both tiers link through here. Initialising a class is left to them.
 */
public final class InstructionLinker {
  private InstructionLinker() {}

  public static VmClass linkNew(VmThread thread, VmMethod caller, int index) {
    VmClass type = caller.holder.constantPool().resolveClass(thread, index);
    if (type.isAbstract() || type.isInterface()) {
      throw GuestException.of("InstantiationError", type.externalName());
    }
    if (type == thread.vm.wellKnown().classClass) {
      throw GuestException.of("IllegalAccessError", type.externalName());
    }
    return type;
  }

  public static VmField linkField(VmThread thread, VmMethod caller, int opcode, int index) {
    VmField field = caller.holder.constantPool().resolveField(thread, index);
    boolean wantsStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
    if (field.isStatic() != wantsStatic) {
      throw incompatible("Expected " + describe(thread, caller, index, wantsStatic, " field "));
    }
    if (field.isFinal() && (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC)) {
      String initializer = wantsStatic ? "<clinit>" : "<init>";
      String offender;
      if (field.holder != caller.holder) {
        offender = "class (" + caller.holder + ") than the field's declaring class";
      } else if (caller.holder.file().majorVersion() >= Versions.JAVA_9
          && !caller.name.equals(initializer)) {
        offender = "method (" + caller.name + ") than the initializer method " + initializer + " ";
      } else {
        return field;
      }
      throw GuestException.of(
          "IllegalAccessError",
          ("Update to " + describe(thread, caller, index, wantsStatic, " final field "))
              + (" attempted from a different " + offender));
    }
    return field;
  }

  /** A field as the instruction names it, which may be through a subclass of its holder. */
  private static String describe(
      VmThread thread, VmMethod caller, int index, boolean isStatic, String noun) {
    RuntimeConstantPool pool = caller.holder.constantPool();
    VmClass owner = pool.resolveClass(thread, pool.symbols.classIndex(index));
    return (isStatic ? "static" : "non-static")
        + noun
        + owner
        + "."
        + pool.symbols.memberName(index);
  }

  public static CallTarget linkInvoke(
      VmThread thread, VmMethod caller, int opcode, int index, int bci) {
    RuntimeConstantPool pool = caller.holder.constantPool();
    if (opcode == Opcodes.INVOKEDYNAMIC) {
      return pool.resolveCallSite(thread, caller, bci, index);
    }
    CallTarget target = pool.resolveMethod(thread, index);
    VmMethod method = target.method();
    boolean polymorphic = target.appendix() != 0 || method.info == null;
    boolean isStatic =
        polymorphic ? method.name.startsWith("linkTo") && method.info == null : method.isStatic();
    checkStatic(method, isStatic, opcode == Opcodes.INVOKESTATIC);
    if (polymorphic || (opcode != Opcodes.INVOKESPECIAL && opcode != Opcodes.INVOKEINTERFACE)) {
      return target;
    }
    VmClass holder = caller.holder;
    VmClass owner = pool.resolveClass(thread, pool.symbols.classIndex(index));
    if (opcode == Opcodes.INVOKEINTERFACE) {
      boolean selectionChecks = method.holder == owner && !method.isPrivate();
      return selectionChecks || holder.file().isTrusted() ? target : checked(owner, method, false);
    }
    VmMethod selected = selectSpecial(holder, owner, method);
    if (selected != method) {
      Constraints.forMethod(thread, holder, owner, selected);
    }
    if (selected.isAbstract()) {
      throw GuestException.of(
          "AbstractMethodError",
          "'" + Signature.external(owner + "." + method.name, method.descriptor) + "'");
    }
    return holder.isInterface() && !selected.isConstructor() && !holder.file().isTrusted()
        ? checked(holder, selected, true)
        : CallTarget.direct(selected);
  }

  private static CallTarget checked(VmClass required, VmMethod method, boolean isSpecial) {
    return CallTarget.virtual(
        required.checkedMethod(new Selection.ReceiverCheck(method, isSpecial)));
  }

  /** Checks that a call has a receiver exactly if its method takes one. */
  public static void checkStatic(VmMethod method, boolean isStatic, boolean wantsStatic) {
    if (isStatic != wantsStatic) {
      String expected = isStatic ? "Expecting non-static" : "Expected static";
      throw incompatible(expected + " method '" + method.externalName() + "'");
    }
  }

  /** The method that {@code invokespecial} runs. */
  public static VmMethod selectSpecial(VmClass caller, VmClass owner, VmMethod resolved) {
    if (resolved.isConstructor()) {
      return resolved;
    }
    boolean superCall = !owner.isInterface() && owner != caller && caller.isSubtypeOf(owner);
    VmClass start = superCall ? Objects.requireNonNull(caller.superclass) : owner;
    for (VmClass type = start; type != null; type = type.superclass) {
      VmMethod method = type.findDeclaredMethod(resolved.name, resolved.descriptor);
      if (method != null
          && !method.isStatic()
          && (type == start || !start.isInterface() || method.is(AccessFlags.ACC_PUBLIC))) {
        return method;
      }
    }
    return Selection.selectDefault(start, resolved);
  }

  private static GuestException incompatible(String message) {
    return GuestException.of("IncompatibleClassChangeError", message);
  }
}
