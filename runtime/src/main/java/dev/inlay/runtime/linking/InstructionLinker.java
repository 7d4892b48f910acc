package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.methodarea.Selection;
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
    String sort = wantsStatic ? "static" : "non-static";
    if (field.isStatic() != wantsStatic) {
      throw incompatible("Expected " + sort + " field " + field);
    }
    if (field.isFinal() && (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC)) {
      String update = "Update to " + sort + " final field " + field + " attempted from a different";
      String initializer = wantsStatic ? "<clinit>" : "<init>";
      if (field.holder != caller.holder) {
        throw GuestException.of(
            "IllegalAccessError",
            update + " class (" + caller.holder + ") than the field's declaring class");
      }
      if (caller.holder.file().majorVersion() >= 53 && !caller.name.equals(initializer)) {
        throw GuestException.of(
            "IllegalAccessError",
            update
                + " method ("
                + caller.name
                + ") than the initializer method "
                + initializer
                + " ");
      }
    }
    return field;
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
    if (opcode != Opcodes.INVOKESPECIAL || polymorphic) {
      return target;
    }
    VmClass owner = pool.resolveClass(thread, pool.symbols.classIndex(index));
    return CallTarget.direct(selectSpecial(caller.holder, owner, method));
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
