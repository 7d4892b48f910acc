package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.jdk.Release;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;
import java.util.HashMap;
import java.util.Map;

/**
 * The lock of a loader that has not declared itself parallel capable, and so counts on the machine
 * to lock it. Such a loader may give the lock up by waiting. On JDK 17 a second thread that wants
 * the same class then wakes the first and waits for its answer, so that the class is defined once.
 */
final class LoaderLock {
  private final Handle object;

  // The guest's monitor guards these.
  private final Map<String, VmThread> askers = new HashMap<>();
  private int waiters;

  LoaderLock(Handle object) {
    this.object = object;
  }

  /** Locks the loader. If it returns, {@link #exit} must follow, with the value that it gave. */
  boolean enter(VmThread thread, String name) {
    Monitors.enter(thread, object.get());
    while (askers.getOrDefault(name, thread) != thread && thread.vm.jdk.release == Release.JDK_17) {
      waiters++;
      try {
        Monitors.notifyWaiters(thread, object.get(), true);
        Monitors.await(thread, object.get(), 0);
      } catch (GuestException interrupted) {
        // Asking for itself is all that an interrupted thread can do.
        thread.vm.threads.fields().setInterrupted(thread.threadObject(), true);
        return false;
      } finally {
        waiters--;
      }
    }
    return askers.putIfAbsent(name, thread) == null;
  }

  void exit(VmThread thread, String name, boolean wasFirst) {
    if (wasFirst) {
      askers.remove(name);
      if (waiters > 0) {
        Monitors.notifyWaiters(thread, object.get(), true);
      }
    }
    Monitors.exit(thread, object.get());
  }
}
