package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/**
 * A class whose supertypes a thread is loading. Meeting it again means that it is among its own
 * supertypes (JVMS 5.3.5).
 */
public final class Derivation implements AutoCloseable {
  private final VmThread thread;
  private final Loader loader;
  private final String name;
  private final @Nullable Derivation outer;

  private Derivation(VmThread thread, Loader loader, String name) {
    this.thread = thread;
    this.loader = loader;
    this.name = name;
    this.outer = thread.derivation;
  }

  static void checkNotOpen(VmThread thread, Loader loader, String name) {
    for (Derivation open = thread.derivation; open != null; open = open.outer) {
      if (open.loader == loader && open.name.equals(name) && loader.findLoaded(name) == null) {
        throw GuestException.of("ClassCircularityError", name);
      }
    }
  }

  static Derivation begin(VmThread thread, Loader loader, String name) {
    checkNotOpen(thread, loader, name);
    Derivation derivation = new Derivation(thread, loader, name);
    thread.derivation = derivation;
    return derivation;
  }

  @Override
  public void close() {
    thread.derivation = outer;
  }
}
