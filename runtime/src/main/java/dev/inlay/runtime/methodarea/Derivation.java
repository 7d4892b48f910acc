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
  private final boolean isAnnounced;
  private final @Nullable Derivation outer;

  private Derivation(VmThread thread, Loader loader, String name, boolean isAnnounced) {
    this.isAnnounced = isAnnounced;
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

  /**
   * If another thread is deriving the class, loads its superclass here too. Two threads that enter
   * a cycle at different classes then both find it, where each would wait for the other's lock.
   */
  static void follow(VmThread thread, Loader loader, String name) {
    String superName = loader.awaitedSuperclasses.get(name);
    if (superName != null) {
      Derivation derivation = begin(thread, loader, name, null);
      try (derivation) {
        loader.load(thread, superName);
      }
    }
  }

  static Derivation begin(VmThread thread, Loader loader, String name, @Nullable String superName) {
    checkNotOpen(thread, loader, name);
    boolean announces =
        superName != null
            && !loader.isBoot()
            && loader.awaitedSuperclasses.putIfAbsent(name, superName) == null;
    Derivation derivation = new Derivation(thread, loader, name, announces);
    thread.derivation = derivation;
    return derivation;
  }

  @Override
  public void close() {
    thread.derivation = outer;
    if (isAnnounced) {
      loader.awaitedSuperclasses.remove(name);
    }
  }
}
