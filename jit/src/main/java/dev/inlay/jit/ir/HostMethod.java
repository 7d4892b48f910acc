package dev.inlay.jit.ir;

import dev.inlay.runtime.natives.binding.Intrinsic;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * A public static method of the host that generated code calls. If its first parameter is the
 * thread, that is not one of the node's inputs.
 */
public record HostMethod(String owner, String name, String descriptor, Intrinsic.Effect effect) {
  private static final Map<String, HostMethod> STUBS = new ConcurrentHashMap<>();

  /** Describes the only method with this name in a class. */
  public static HostMethod of(Class<?> owner, String name, Intrinsic.Effect effect) {
    return STUBS.computeIfAbsent(
        owner.getName() + "." + name + effect,
        unused -> {
          for (java.lang.reflect.Method method : owner.getMethods()) {
            if (method.getName().equals(name)) {
              String descriptor = Type.getMethodDescriptor(method);
              return new HostMethod(Type.getInternalName(owner), name, descriptor, effect);
            }
          }
          throw new IllegalArgumentException(owner + " has no " + name);
        });
  }

  @Override
  public String toString() {
    return owner.substring(owner.lastIndexOf('/') + 1) + "." + name;
  }

  public boolean takesThread() {
    return descriptor.startsWith("(L");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof HostMethod method
        && name.equals(method.name)
        && owner.equals(method.owner)
        && descriptor.equals(method.descriptor);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
