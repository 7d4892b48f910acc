package dev.inlay.runtime.linking;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.methodarea.VmMethod;

/**
 * What an invoke instruction calls.
 *
 * @param dispatch how the method to run is found
 * @param method the method itself, or the one that the receiver selects by
 * @param appendix the root slot of an extra, last argument that the JDK's linker asked for, or 0
 */
public record CallTarget(Dispatch dispatch, VmMethod method, @Address long appendix) {
  /** The three ways to get from a call to a method. */
  public enum Dispatch {
    DIRECT,
    VTABLE,
    INTERFACE
  }

  public static CallTarget direct(VmMethod method) {
    return new CallTarget(Dispatch.DIRECT, method, 0);
  }

  /** The cheapest dispatch that selects by the receiver. */
  public static CallTarget virtual(VmMethod method) {
    if (method.isStaticallyBound()) {
      return direct(method);
    }
    return new CallTarget(
        method.holder.isInterface() ? Dispatch.INTERFACE : Dispatch.VTABLE, method, 0);
  }
}
