package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The attribute of a field that reflection reads only on demand. */
@NativesOf("java/lang/reflect/Field")
public final class FieldNatives {
  private FieldNatives() {}

  @Native
  public static byte @Nullable [] getTypeAnnotationBytes0(VmThread thread, Handle field) {
    return Objects.requireNonNull(ReflectedMembers.fieldOf(thread, field.get()).info)
        .typeAnnotations();
  }
}
