package dev.inlay.runtime.boot;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;

/** Runs a program in a machine that has booted, from its main class to its exit. */
public final class Program implements MainThread.Task {
  private final Launch launch;

  public Program(Launch launch) {
    this.launch = launch;
  }

  @Override
  public void run(VmThread thread) {
    int status = runMain(thread);
    shutDown(thread);
    thread.vm.meter.enforce(thread);
    thread.vm.termination.halt(thread, Ending.exit(status));
  }

  /** Leaves any uncaught exception with the thread. */
  private int runMain(VmThread thread) {
    HandleScope scope = thread.handleScope();
    try (scope) {
      MainMethod.run(thread, launch);
      return 0;
    } catch (GuestException e) {
      Throwables.deliver(thread, e);
      return 1;
    }
  }

  /** Ends the main thread, outwaits the other user threads, and runs the shutdown hooks. */
  private static void shutDown(VmThread thread) {
    thread.vm.threads.end(thread);
    try {
      try {
        HostedThreads.begin(thread, "DestroyJavaVM", false);
      } finally {
        thread.vm.threads.awaitNonDaemons(thread);
      }
      Calls.call(thread, thread.bootClass("java/lang/Shutdown").method("shutdown", "()V"));
    } catch (GuestException e) {
      // With the heap full, hooks cannot run; the exit status stands.
      thread.takeException();
    }
  }
}
