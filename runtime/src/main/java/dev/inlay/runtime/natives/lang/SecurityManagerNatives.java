package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;

/** The classes on the stack, for a security manager. */
@NativesOf("java/lang/SecurityManager")
@Releases(to = 21)
public final class SecurityManagerNatives {
  private SecurityManagerNatives() {}

  @Native
  public static Handle getClassContext(VmThread thread) {
    List<VmClass> classes = new ArrayList<>();
    StackCursor cursor = new StackCursor(thread);
    for (VmMethod method = Callers.next(cursor); method != null; method = Callers.next(cursor)) {
      if (!method.isNative()) {
        classes.add(method.holder);
      }
    }
    return GuestArrays.ofMirrors(thread, classes);
  }
}
