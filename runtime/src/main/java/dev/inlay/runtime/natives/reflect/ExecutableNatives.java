package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.classfile.MethodInfo;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The attributes of a method that reflection reads only on demand. */
@NativesOf("java/lang/reflect/Executable")
public final class ExecutableNatives {
  private ExecutableNatives() {}

  @Native
  public static @Nullable Handle getParameters0(VmThread thread, Handle executable) {
    VmMethod method = ReflectedMembers.methodOf(thread, executable.get());
    List<MethodInfo.Parameter> parameters = Objects.requireNonNull(method.info).parameters();
    if (parameters == null) {
      return null;
    }
    VmClass parameterClass = thread.bootClass("java/lang/reflect/Parameter");
    Handle array = GuestArrays.of(thread, parameterClass, parameters.size());
    for (int i = 0; i < parameters.size(); i++) {
      int nameIndex = parameters.get(i).nameIndex();
      Handle parameter =
          Calls.construct(
              thread,
              parameterClass,
              "(Ljava/lang/String;ILjava/lang/reflect/Executable;I)V",
              nameIndex == 0 ? null : ConstantPoolNatives.getUtf8At0(method.holder, nameIndex),
              parameters.get(i).accessFlags(),
              executable,
              i);
      GuestArrays.setRef(thread, array, i, parameter.get());
    }
    return array;
  }

  @Native
  public static byte @Nullable [] getTypeAnnotationBytes0(VmThread thread, Handle executable) {
    VmMethod method = ReflectedMembers.methodOf(thread, executable.get());
    return Objects.requireNonNull(method.info).typeAnnotations();
  }
}
