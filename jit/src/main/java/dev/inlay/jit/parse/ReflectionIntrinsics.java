package dev.inlay.jit.parse;

import dev.inlay.jit.ir.HostMethod;
import dev.inlay.jit.ir.Node;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.lang.Callers;
import dev.inlay.runtime.natives.reflect.ClassNatives;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers reflection's questions from what the compiler knows, so that its access checks fold. */
final class ReflectionIntrinsics {
  private final Builder builder;
  private final MethodParser scope;

  ReflectionIntrinsics(Builder builder, MethodParser scope) {
    this.builder = builder;
    this.scope = scope;
  }

  /** The result of the call, or null if it is not known. */
  @Nullable Node apply(VmMethod method, List<Node> arguments) {
    if (!method.holder.isPrivileged) {
      return null;
    }
    if (method.holder == builder.thread.vm.wellKnown().classClass && !method.isStatic()) {
      return method.name.equals("isAssignableFrom")
          ? isAssignableFrom(arguments.get(0), arguments.get(1))
          : property(method.name, builder.constants.classOf(arguments.get(0)));
    }
    boolean asksForCaller =
        method.name.equals("getCallerClass")
            && method.holder.name.equals("jdk/internal/reflect/Reflection");
    return asksForCaller ? callerClass() : null;
  }

  /** Known only where the method that asks is inlined into its caller. */
  private @Nullable Node callerClass() {
    for (MethodParser caller = scope.caller; caller != null; caller = caller.caller) {
      if (!Callers.isMachinery(caller.method.method)) {
        return builder.constants.mirror(caller.method.method.holder);
      }
    }
    return null;
  }

  private Node isAssignableFrom(Node mirror, Node other) {
    VmClass supertype = builder.constants.classOf(mirror);
    VmClass subtype = builder.constants.classOf(other);
    if (supertype != null && subtype != null) {
      return truth(subtype.isSubtypeOf(supertype));
    }
    HostMethod test = HostMethod.of(ClassNatives.class, "isSubtype", Intrinsic.Effect.NONE);
    return builder.leaf(test, Kind.INT, builder.nonNull(other), mirror);
  }

  private @Nullable Node property(String name, @Nullable VmClass type) {
    if (type == null) {
      return null;
    }
    return switch (name) {
      case "isArray" -> truth(type.isArray());
      case "isInterface" -> truth(type.isInterface());
      case "isPrimitive" -> truth(type.isPrimitive());
      case "getModifiers" -> builder.graph.constant(type.modifiers());
      default -> null;
    };
  }

  private Node truth(boolean value) {
    return builder.graph.constant(value ? 1 : 0);
  }
}
