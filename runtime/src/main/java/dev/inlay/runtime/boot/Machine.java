package dev.inlay.runtime.boot;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.linking.Resolution;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.objects.Backtraces;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.StackTraces;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.Threads;
import dev.inlay.runtime.thread.VmThread;

/** Runs a program in a machine, from its first class to its exit status. */
public final class Machine implements Runnable {
  private final Vm vm;
  private final Launch launch;

  private Machine(Vm vm, Launch launch) {
    this.vm = vm;
    this.launch = launch;
  }

  /** Boots a new machine, runs the program, and waits until the guest halts. */
  public static int run(Vm vm, Launch launch) {
    launch.describeIn(vm.options.properties);
    long hostStackSize = stackSize(vm) * VmThread.HOST_STACK_RATIO;
    Thread main = new Thread(null, new Machine(vm, launch), "main", hostStackSize);
    main.setDaemon(true);
    main.start();
    // This thread is idle, and the other will soon need the JDK's image.
    vm.methodArea.bootClassPath.read("java.base", "module-info");
    try {
      return vm.termination.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted while a guest was running", e);
    }
  }

  @Override
  public void run() {
    VmThread thread = null;
    try {
      thread = new VmThread(vm, stackSize(vm));
      vm.safepoints.attach(thread);
      thread.unblock();
      if (boot(thread)) {
        int status = runMain(thread);
        shutDown(thread);
        vm.meter.enforce(thread);
        vm.termination.halt(thread, status);
      }
    } catch (RuntimeException | Error e) {
      vm.termination.fail(thread, e);
    }
  }

  private static long stackSize(Vm vm) {
    return Math.min(vm.options.stackSize, Threads.MAXIMUM_STACK_SIZE);
  }

  private boolean boot(VmThread thread) {
    HandleScope scope = thread.handleScope();
    try (scope) {
      StartUp.run(thread);
      return true;
    } catch (GuestException e) {
      vm.termination.abort("Error occurred during initialization of VM\n" + describe(thread, e));
      return false;
    }
  }

  /** Leaves any uncaught exception with the thread. */
  private int runMain(VmThread thread) {
    if (launch.mode() == Launch.Mode.BOOT_ONLY) {
      return 0;
    }
    HandleScope scope = thread.handleScope();
    try (scope) {
      VmClass helper = thread.bootClass("sun/launcher/LauncherHelper");
      VmMethod load = helper.method("checkAndLoadMain", "(ZILjava/lang/String;)Ljava/lang/Class;");
      long mirror = Calls.call(thread, load, true, launch.mode().ordinal(), launch.mainTarget());
      VmClass mainClass = vm.methodArea.mirrors.classOf(mirror);
      vm.meter.start(thread);
      mainClass.initialize(thread);
      VmMethod main =
          Resolution.resolveMethod(
              thread, null, mainClass, mainClass.isInterface(), "main", "([Ljava/lang/String;)V");
      Calls.call(thread, main, GuestArrays.ofStrings(thread, launch.mainArguments()));
      return 0;
    } catch (GuestException e) {
      Throwables.deliver(thread, e);
      return 1;
    }
  }

  /** Ends the main thread, outwaits the other user threads, and runs the shutdown hooks. */
  private void shutDown(VmThread thread) {
    vm.threads.end(thread);
    try {
      try {
        HostedThreads.begin(thread, "DestroyJavaVM", false);
      } finally {
        vm.threads.awaitNonDaemons(thread);
      }
      Calls.call(thread, thread.bootClass("java/lang/Shutdown").method("shutdown", "()V"));
    } catch (GuestException e) {
      // With the heap full, hooks cannot run; the exit status stands.
      thread.takeException();
    }
  }

  /** Runs no guest code, as the library may be half initialised. */
  private static String describe(VmThread thread, GuestException exception) {
    String className = exception.className();
    if (className != null) {
      return className.replace('/', '.') + ": " + exception.getMessage();
    }
    WellKnown known = thread.vm.wellKnown();
    StringBuilder text = new StringBuilder();
    for (long next = thread.exception(), throwable = 0; next != 0 && next != throwable; ) {
      text.append(throwable == 0 ? "" : "\nCaused by: ");
      throwable = next;
      String message = Strings.toHostOrNull(thread, known.throwableMessage.getRef(throwable));
      text.append(thread.classOf(throwable)).append(message == null ? "" : ": " + message);
      for (Location at : Backtraces.read(thread, throwable)) {
        VmMethod method = at.method();
        text.append("\n\tat " + method.holder + "." + method.name);
        text.append("(" + method.holder.file().sourceFile() + ":");
        text.append(StackTraces.lineNumber(method, at.bci())).append(')');
      }
      next = known.throwableCause.getRef(throwable);
    }
    return text.toString();
  }
}
