package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import org.jspecify.annotations.Nullable;

/** The classes on the stack, as caller-sensitive methods see them. */
public final class Callers {
  private Callers() {}

  /** The next method that is not the machinery of reflection or of a method handle. */
  public static @Nullable VmMethod next(StackCursor cursor) {
    Location at = cursor.next();
    while (at != null && isMachinery(at.method())) {
      at = cursor.next();
    }
    return at == null ? null : at.method();
  }

  /** Whether the method only passes on a reflective or method-handle call. */
  public static boolean isMachinery(VmMethod method) {
    for (VmClass type = method.holder.superclass; type != null; type = type.superclass) {
      if (type.loader.isBoot() && type.name.equals("jdk/internal/reflect/MethodAccessorImpl")) {
        return true;
      }
    }
    return (method.name.equals("invoke") && method.holder.name.equals("java/lang/reflect/Method"))
        || method.hasJdkAnnotation("Ljava/lang/invoke/LambdaForm$Compiled;");
  }
}
