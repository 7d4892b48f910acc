package dev.inlay.runtime.objects;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.DontInline;
import org.jspecify.annotations.Nullable;

/** Creates and inspects the exceptions that the machine itself throws (JVMS 2.10). */
public final class Throwables {
  private static final String OUT_OF_MEMORY = "java/lang/OutOfMemoryError";
  private static final String STACK_OVERFLOW = "java/lang/StackOverflowError";

  private Throwables() {}

  /** Readies the two errors that must be thrown when there is no room to run their constructors. */
  public static void prepareErrors(VmThread thread) {
    thread.bootClass(STACK_OVERFLOW).initialize(thread);
    thread.bootClass(OUT_OF_MEMORY).initialize(thread);
    long spare = createUnconstructed(thread, OUT_OF_MEMORY, "Java heap space");
    thread.vm.wellKnown().spareOutOfMemoryError.set(spare);
  }

  /** Makes a guest throwable the thread's exception; the caller throws the result. */
  public static GuestException raise(VmThread thread, @Ref long throwable) {
    thread.setException(throwable);
    return GuestException.pending();
  }

  /** Leaves the thread holding the exception, or whatever went wrong in creating it. */
  @DontInline
  public static void deliver(VmThread thread, GuestException exception) {
    String className = exception.className();
    if (className == null) {
      return;
    }
    thread.takeException();
    HandleScope scope = thread.handleScope();
    try (scope) {
      thread.setException(create(thread, className, exception.getMessage()).get());
    } catch (GuestException failure) {
      if (className.equals(failure.className())) {
        throw new IllegalStateException("cannot create " + className, failure);
      }
      deliver(thread, failure);
    }
  }

  /** Delivers the exception, which stays with the thread, and tests its class. */
  public static boolean isInstance(VmThread thread, GuestException exception, String className) {
    deliver(thread, exception);
    for (VmClass c = thread.classOf(thread.exception()); c != null; c = c.superclass) {
      if (c.name.equals(className)) {
        return true;
      }
    }
    return false;
  }

  /** Replaces the thread's exception with a new one that has it as its cause. */
  public static GuestException wrap(VmThread thread, String className, @Nullable String message) {
    try (HandleScope scope = thread.handleScope()) {
      Handle cause = scope.handle(thread.takeException());
      long wrapper = create(thread, className, message).get();
      thread.vm.wellKnown().throwableCause.setRef(thread, wrapper, cause.get());
      return raise(thread, wrapper);
    }
  }

  public static GuestException stackOverflow(VmThread thread) {
    if (thread.threadObject() != 0) {
      // The call that overflowed may be the one that drops a scoped value's binding from the cache.
      thread.vm.threads.fields().scopedValueCache.setRef(thread, thread.threadObject(), 0);
    }
    return raise(thread, createUnconstructed(thread, STACK_OVERFLOW, null));
  }

  public static GuestException outOfMemory(VmThread thread, String message) {
    if (thread.reportingOutOfMemory) {
      long spare = thread.vm.wellKnown().spareOutOfMemoryError.get();
      if (spare == 0) {
        throw new IllegalStateException("the heap is too small to start in");
      }
      return raise(thread, spare);
    }
    thread.reportingOutOfMemory = true;
    try {
      return raise(thread, createUnconstructed(thread, OUT_OF_MEMORY, message));
    } finally {
      thread.reportingOutOfMemory = false;
    }
  }

  public static GuestException indexOutOfBounds(int index, int length) {
    return GuestException.of(
        "ArrayIndexOutOfBoundsException", "Index " + index + " out of bounds for length " + length);
  }

  public static GuestException classCast(VmClass actual, VmClass target) {
    return GuestException.of(
        "ClassCastException",
        "class "
            + actual
            + " cannot be cast to class "
            + target
            + " ("
            + Origins.of(actual, target)
            + ")");
  }

  private static Handle create(VmThread thread, String className, @Nullable String message) {
    VmClass type = thread.bootClass(className);
    return message == null
        ? Calls.construct(thread, type, "()V")
        : Calls.construct(thread, type, "(Ljava/lang/String;)V", message);
  }

  private static @Ref long createUnconstructed(
      VmThread thread, String className, @Nullable String message) {
    WellKnown known = thread.vm.wellKnown();
    try (HandleScope scope = thread.handleScope()) {
      Handle error = scope.handle(Allocation.newInstance(thread, thread.bootClass(className)));
      if (message != null) {
        known.throwableMessage.setRef(thread, error, Strings.create(thread, message));
      }
      Backtraces.fillIn(thread, error);
      return error.get();
    }
  }
}
