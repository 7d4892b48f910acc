package dev.inlay.launcher;

import dev.inlay.runtime.Commons;

/**
 * Where embedding starts: it opens guests, each a Java virtual machine of its own.
 *
 * <p>The guests of one instance share what never changes, such as parsed classes and a booted heap
 * to copy, so keep one for all of them. It is safe for many threads and needs no closing.
 */
public final class Inlay {
  private static final String INTERNALS = "jdk.internal.misc";

  private final Commons commons = new Commons();

  /**
   * Checks that the host can run guests.
   *
   * @throws IllegalStateException if the host lacks a flag; the message names it
   */
  public Inlay() {
    Module self = Inlay.class.getModule();
    if (!Object.class.getModule().isExported(INTERNALS, self)) {
      throw new IllegalStateException(
          "Inlay needs the host JVM to be started with --add-exports=java.base/"
              + INTERNALS
              + "="
              + (self.isNamed() ? self.getName() : "ALL-UNNAMED"));
    }
  }

  /** Begins the description of a guest that is granted nothing and has the default limits. */
  public GuestBuilder guest() {
    return new GuestBuilder(commons);
  }
}
