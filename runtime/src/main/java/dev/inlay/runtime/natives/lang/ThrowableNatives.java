package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.Backtraces;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/** Recording a stack trace. */
@NativesOf("java/lang/Throwable")
public final class ThrowableNatives {
  private ThrowableNatives() {}

  @Native
  public static Handle fillInStackTrace(VmThread thread, Handle self, int unused) {
    Backtraces.fillIn(thread, self);
    return self;
  }
}
