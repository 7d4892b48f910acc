package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.linking.Access;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;

/** The facts that reflection's access checks rest on. */
@NativesOf("jdk/internal/reflect/Reflection")
public final class ReflectionNatives {
  private ReflectionNatives() {}

  @Intrinsic(Intrinsic.Effect.NONE)
  public static int getClassAccessFlags(VmThread thread, @Ref long mirror) {
    return thread.vm.methodArea.mirrors.classOf(mirror).accessFlags;
  }

  @Native
  public static boolean areNestMates(VmThread thread, VmClass first, VmClass second) {
    return Access.nestHost(thread, first) == Access.nestHost(thread, second);
  }
}
