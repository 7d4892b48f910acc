package dev.inlay.launcher;

import org.jspecify.annotations.Nullable;

/**
 * A handle to an object in a guest's heap. It keeps the object alive until it is closed or the host
 * collects it. Handles are equal only to themselves, even where they lead to one object.
 */
public final class GuestObject implements AutoCloseable {
  final Bridge bridge;
  final Roots.Root root;

  private final String className;

  GuestObject(Bridge bridge, long slot, String className) {
    this.bridge = bridge;
    this.root = bridge.roots.track(this, slot);
    this.className = className;
  }

  /** The name of the object's class, as {@code Class.getName} gives it. */
  public String className() {
    return className;
  }

  /** Calls an instance method, in the way that {@link Guest#call} calls a static one. */
  public @Nullable Object call(String method, @Nullable Object... arguments) {
    return bridge.callVirtual(this, method, arguments);
  }

  /** Lets the guest collect the object. The handle cannot be used afterwards. */
  @Override
  public void close() {
    root.release();
  }

  /** Runs no guest code. */
  @Override
  public String toString() {
    return "a guest's " + className;
  }
}
