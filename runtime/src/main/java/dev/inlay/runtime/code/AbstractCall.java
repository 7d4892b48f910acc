package dev.inlay.runtime.code;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.methodarea.Selection;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.ReleaseErrors;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteBuffer;

/**
 * Words the {@code AbstractMethodError} of a call that has just failed. HotSpot's message depends
 * on the calling instruction, which is in the newest frame.
 */
public final class AbstractCall {
  private AbstractCall() {}

  /** Takes the method that selection gave, or the interface's if it gave none. */
  public static GuestException error(VmThread thread, VmClass receiver, VmMethod selected) {
    VmMethod resolved = selected;
    Location call = new StackCursor(thread).next();
    CodeAttribute code = call == null ? null : call.method().code();
    if (call != null && code != null && call.bci() != Location.NATIVE) {
      ByteBuffer bytes = ByteBuffer.wrap(code.bytecode());
      int opcode = Byte.toUnsignedInt(bytes.get(call.bci()));
      if (opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE) {
        int index = bytes.getChar(call.bci() + 1);
        resolved = call.method().holder.constantPool().resolveMethod(thread, index).method();
      }
      if (ReleaseErrors.namesOnlyTheMethod(receiver, opcode)
          && selected.holder.isInterface()
          && inheritsDefaults(receiver)) {
        return GuestException.of(
            "AbstractMethodError",
            "Method " + receiver.name + "." + selected.name + selected.descriptor + " is abstract");
      }
    }
    // A method handle or reflection may stand between the instruction and the method.
    boolean named =
        resolved.name.equals(selected.name) && resolved.descriptor.equals(selected.descriptor);
    return Selection.abstractMethodError(receiver, named ? resolved : selected, selected);
  }

  private static boolean inheritsDefaults(VmClass type) {
    return type.allInterfaces.stream()
        .flatMap(face -> face.methods.stream())
        .anyMatch(method -> !method.isAbstract() && !method.isStatic());
  }
}
