package dev.inlay.runtime.natives.invoke;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;

/** The declared bodies of the signature-polymorphic methods, which only reflection can reach. */
@NativesOf("java/lang/invoke/MethodHandle")
public final class PolymorphicNatives {
  private PolymorphicNatives() {}

  @Native
  public static Handle invoke(Handle unusedArguments) {
    throw refusal("invoke");
  }

  @Native
  public static Handle invokeExact(Handle unusedArguments) {
    throw refusal("invokeExact");
  }

  private static GuestException refusal(String name) {
    return GuestException.of(
        "UnsupportedOperationException",
        "MethodHandle." + name + " cannot be invoked reflectively");
  }
}
