package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import java.util.HashSet;
import java.util.Set;
import jdk.internal.vm.annotation.DontInline;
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

  /** The cause of every later {@code NoClassDefFoundError}, once initialisation has failed. */
  private volatile @Nullable Handle failure;

  public Initialization(VmClass type) {
    this.type = type;
  }

  public boolean isLinked() {
    return state != State.LOADED;
  }

  public boolean isRunningOn(VmThread thread) {
    return initializer == thread;
  }

  /** For a class whose static fields come from a boot image. */
  public void markDone() {
    state = State.INITIALIZED;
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
    if (!type.file().isTrusted()) {
      Verification.verify(thread, type);
    }
    if (!type.loader.isBoot()) {
      Constraints.forOverriding(thread, type);
    }
    synchronized (this) {
      if (state == State.LOADED) {
        state = State.LINKED;
      }
    }
  }

  @DontInline
  public void run(VmThread thread) {
    if (initializer == thread) {
      return;
    }
    link(thread);
    State found = claim(thread);
    if (found == State.ERRONEOUS) {
      throw failedEarlier(thread);
    } else if (found == State.INITIALIZED) {
      return;
    }
    State outcome = State.ERRONEOUS;
    try {
      assignConstantValues(thread);
      if (!type.isInterface() && type.superclass != null) {
        type.superclass.initialize(thread);
        initializeInterfacesWithDefaults(thread, type, new HashSet<>());
      }
      runInitializer(thread);
      outcome = State.INITIALIZED;
    } catch (GuestException e) {
      Throwables.deliver(thread, e);
      if (failure == null) {
        rememberFailure(thread);
      }
      throw GuestException.pending();
    } finally {
      synchronized (this) {
        state = outcome;
        initializer = null;
        notifyAll();
      }
    }
  }

  /** Waits for any other initialiser. INITIALIZING means that the work now falls to this thread. */
  private State claim(VmThread thread) {
    boolean interrupted = false;
    thread.block();
    try {
      synchronized (this) {
        while (state == State.INITIALIZING && !thread.vm.termination.hasEnded()) {
          try {
            wait();
          } catch (InterruptedException e) {
            interrupted = true;
          }
        }

        if (state == State.LINKED) {
          state = State.INITIALIZING;
          initializer = thread;
        }
        return state;
      }
    } finally {
      thread.unblock();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private GuestException failedEarlier(VmThread thread) {
    String message = "Could not initialize class " + type;
    Handle cause = failure;
    if (cause == null) {
      return GuestException.of("NoClassDefFoundError", message);
    }
    thread.setException(cause.get());
    return Throwables.wrap(thread, "java/lang/NoClassDefFoundError", message);
  }

  /** Keeps a summary of the thread's exception, which itself could hold on to anything. */
  private void rememberFailure(VmThread thread) {
    try (HandleScope scope = thread.handleScope()) {
      Handle thrown = scope.handle(thread.takeException());
      try {
        failure = new Handle(type.storage.roots.add(summarize(thread, thrown).get()));
      } catch (GuestException ignored) {
        // There may be no memory or stack left; the summary is only a courtesy.
      }
      thread.setException(thrown.get());
    }
  }

  private static Handle summarize(VmThread thread, Handle thrown) {
    WellKnown known = thread.vm.wellKnown();
    String message = Strings.toHostOrNull(thread, known.throwableMessage.getRef(thrown.get()));
    long guestThread = thread.threadObject();
    VmField name = thread.bootClass("java/lang/Thread").field("name");
    String text =
        ("Exception " + thread.classOf(thrown.get()) + (message == null ? "" : ": " + message))
            + " [in thread \""
            + (guestThread == 0 ? "main" : Strings.toHostOrNull(thread, name.getRef(guestThread)))
            + "\"]";
    VmClass error = thread.bootClass("java/lang/ExceptionInInitializerError");
    Handle summary = Calls.construct(thread, error, "(Ljava/lang/String;)V", text);
    known.throwableBacktrace.setRef(thread, summary, known.throwableBacktrace.getRef(thrown.get()));
    known.throwableDepth.setInt(summary.get(), known.throwableDepth.getInt(thrown.get()));
    return summary;
  }

  private void assignConstantValues(VmThread thread) {
    for (VmField field : type.fields) {
      if (field.isStatic() && field.info != null && field.info.constantValueIndex() != 0) {
        long value = type.constantPool().loadConstant(thread, field.info.constantValueIndex());
        field.set(thread, type.mirror(), value);
      }
    }
  }

  private static void initializeInterfacesWithDefaults(
      VmThread thread, VmClass subtype, Set<VmClass> visited) {
    for (VmClass superinterface : subtype.interfaces) {
      if (!visited.add(superinterface)) {
        continue;
      }
      initializeInterfacesWithDefaults(thread, superinterface, visited);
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
      rememberFailure(thread);
      try (HandleScope scope = thread.handleScope()) {
        Handle cause = scope.handle(thread.takeException());
        VmClass wrapper = thread.bootClass("java/lang/ExceptionInInitializerError");
        throw Throwables.raise(
            thread, Calls.construct(thread, wrapper, "(Ljava/lang/Throwable;)V", cause).get());
      }
    }
  }
}
