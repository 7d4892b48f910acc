package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** Takes one class through linking and initialisation, by the procedure of JVMS 5.5. */
public final class Initialization {
  private enum State {
    LOADED,
    LINKED,
    INITIALIZING,
    INITIALIZED,
    ERRONEOUS
  }

  private final VmClass type;
  private volatile State state = State.LOADED;
  private volatile @Nullable VmThread initializer;

  public Initialization(VmClass type) {
    this.type = type;
  }

  public boolean isLinked() {
    return state != State.LOADED;
  }

  public boolean isRunningOn(VmThread thread) {
    return initializer == thread;
  }

  public boolean isDone() {
    return state == State.INITIALIZED || !type.hasFile();
  }

  /**
   * Verifies the class and its supertypes. Threads that race here just repeat each other's work.
   */
  public void link(VmThread thread) {
    if (isLinked() || !type.hasFile()) {
      return;
    }
    if (type.superclass != null) {
      type.superclass.initialization.link(thread);
    }
    for (VmClass superinterface : type.interfaces) {
      superinterface.initialization.link(thread);
    }
    synchronized (this) {
      if (state == State.LOADED) {
        state = State.LINKED;
      }
    }
  }

  public void run(VmThread thread) {
    if (initializer == thread) {
      return;
    }
    link(thread);
    if (!claim(thread)) {
      return;
    }
    State outcome = State.ERRONEOUS;
    try {
      assignConstantValues(thread);
      if (!type.isInterface() && type.superclass != null) {
        type.superclass.initialize(thread);
        initializeInterfacesWithDefaults(thread, type);
      }
      runInitializer(thread);
      outcome = State.INITIALIZED;
    } finally {
      synchronized (this) {
        state = outcome;
        initializer = null;
        notifyAll();
      }
    }
  }

  /** Returns whether this thread is now the one to initialise the class. */
  private boolean claim(VmThread thread) {
    boolean interrupted = false;
    thread.block();
    try {
      synchronized (this) {
        while (state == State.INITIALIZING) {
          try {
            wait();
          } catch (InterruptedException e) {
            interrupted = true;
          }
        }
        if (state == State.ERRONEOUS) {
          throw GuestException.of("NoClassDefFoundError", "Could not initialize class " + type);
        }
        if (state == State.LINKED) {
          state = State.INITIALIZING;
          initializer = thread;
        }
        return state == State.INITIALIZING;
      }
    } finally {
      thread.unblock();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void assignConstantValues(VmThread thread) {
    for (VmField field : type.fields) {
      if (field.isStatic() && field.info != null && field.info.constantValueIndex() != 0) {
        long value = type.constantPool().loadConstant(thread, field.info.constantValueIndex());
        field.set(thread, type.mirror(), value);
      }
    }
  }

  private static void initializeInterfacesWithDefaults(VmThread thread, VmClass subtype) {
    for (VmClass superinterface : subtype.interfaces) {
      initializeInterfacesWithDefaults(thread, superinterface);
      for (VmMethod method : superinterface.methods) {
        if (!method.isAbstract() && !method.isStatic()) {
          superinterface.initialize(thread);
          break;
        }
      }
    }
  }

  private void runInitializer(VmThread thread) {
    VmMethod method = type.findDeclaredMethod("<clinit>", "()V");
    if (method == null) {
      return;
    }
    try {
      Calls.callFromFrame(thread, method);
    } catch (GuestException e) {
      if (Throwables.isInstance(thread, e, "java/lang/Error")) {
        throw GuestException.pending();
      }
      try (HandleScope scope = thread.handleScope()) {
        Handle cause = scope.handle(thread.takeException());
        VmClass wrapper = thread.bootClass("java/lang/ExceptionInInitializerError");
        throw Throwables.raise(
            thread, Calls.construct(thread, wrapper, "(Ljava/lang/Throwable;)V", cause).get());
      }
    }
  }
}
