package dev.inlay.jit.code;

import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.thread.VmThread;
import java.lang.invoke.MethodHandles;
import jdk.internal.vm.annotation.DontInline;

/** The superclass of every generated class. A subclass adds only {@code call}. */
public abstract class CompiledCode extends Code {
  /** Set before the code is installed. */
  @SuppressWarnings("NullAway.Init")
  public CodeDescription description;

  /** Defines a hidden class, which the host unloads once nothing holds its instance. */
  public static CompiledCode define(byte[] classFile, CodeDescription description) {
    try {
      Class<?> type = MethodHandles.lookup().defineHiddenClass(classFile, true).lookupClass();
      CompiledCode code = (CompiledCode) type.getConstructor().newInstance();
      code.description = description;
      return code;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Takes a call that found no room for its frame, or a safepoint pending. */
  @DontInline
  protected final long interpret(VmThread thread, @Address long fp, long a0, long a1, long a2) {
    return description.method.call(thread, fp, a0, a1, a2);
  }

  /** Leaves by an exit whose values have been kept above the frame. */
  @DontInline
  protected static long deoptimize(int exit, CompiledCode code, VmThread thread, @Address long fp) {
    CodeDescription description = code.description;
    Deoptimizer.writeFrames(thread, fp, description, description.exits.get(exit));
    // Code that the interpreter entered in mid-method returns to that loop, so that catching an
    // exception on each pass of a hot loop does not nest host calls.
    return description.isOsr() || thread.resumeFp == 0
        ? 0
        : description.owner.interpreter().resume(thread, fp);
  }
}
