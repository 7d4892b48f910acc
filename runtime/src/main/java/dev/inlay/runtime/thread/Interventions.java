package dev.inlay.runtime.thread;

import dev.inlay.runtime.objects.Throwables;

/**
 * {@code Thread.stop}, {@code suspend} and {@code resume}. Each changes its target while the world
 * is stopped. The target then stays asked to stop, so that its next poll finds the request.
 */
public final class Interventions {
  private Interventions() {}

  /** Makes a thread throw, at its next call or loop pass (JVMS 2.10). */
  public static void stop(VmThread self, Handle object, Handle throwable) {
    ThreadFields fields = self.vm.threads.fields();
    if (object.get() == self.threadObject()) {
      throw Throwables.raise(self, throwable.get());
    }
    self.vm.safepoints.stopTheWorld(self);
    try {
      VmThread target = self.vm.threads.find(object.get());
      if (target == null) {
        fields.type.field("stillborn").setInt(object.get(), 1);
      } else {
        target.setAsynchronousException(throwable.get());
        // As on HotSpot, the interrupt ends a wait.
        fields.setInterrupted(object.get(), true);
        target.parker.wake();
      }
    } finally {
      self.vm.safepoints.resumeTheWorld();
    }
  }

  public static void setSuspended(VmThread self, Handle object, boolean suspended) {
    self.vm.safepoints.stopTheWorld(self);
    try {
      VmThread target = self.vm.threads.find(object.get());
      if (target != null) {
        target.suspended = suspended;
      }
    } finally {
      self.vm.safepoints.resumeTheWorld();
    }
    self.poll();
  }

  /** Polls where the frame is fully described, and so can take an asynchronous exception. */
  public static void pollOrThrow(VmThread thread) {
    thread.poll();
    if (thread.hasAsynchronousException) {
      long throwable = thread.asynchronousException();
      thread.setAsynchronousException(0);
      thread.vm.safepoints.release(thread);
      throw Throwables.raise(thread, throwable);
    }
  }
}
