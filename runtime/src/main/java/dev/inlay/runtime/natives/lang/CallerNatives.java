package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** Finds who called a caller-sensitive method. */
@NativesOf("jdk/internal/reflect/Reflection")
public final class CallerNatives {
  private CallerNatives() {}

  @Native
  public static @Nullable VmClass getCallerClass(VmThread thread) {
    StackCursor cursor = new StackCursor(thread);
    // This native, and then the method that asks.
    cursor.next();
    cursor.next();
    VmMethod caller = Callers.next(cursor);
    return caller == null ? null : caller.holder;
  }
}
