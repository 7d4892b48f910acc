package dev.inlay.runtime.boot;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/** Gives a {@code Thread} object to a thread that the machine started, and no guest did. */
public final class HostedThreads {
  private static final String GROUP = "java/lang/ThreadGroup";

  private HostedThreads() {}

  /** Makes the first two thread groups and the main thread. */
  static void beginMain(VmThread thread) {
    VmClass type = thread.bootClass(GROUP);
    Handle system = Calls.construct(thread, type, "()V");
    String descriptor = "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V";
    Handle group = Calls.construct(thread, type, descriptor, system, "main");
    thread.vm.wellKnown().mainThreadGroup.set(group.get());
    construct(thread, "main", false);
  }

  /** Makes the current thread a member of the main group. */
  public static void begin(VmThread thread, String name, boolean daemon) {
    Handle object = construct(thread, name, daemon);
    // Only JDK 17 has groups that list their threads.
    VmMethod add = thread.bootClass(GROUP).findDeclaredMethod("add", "(Ljava/lang/Thread;)V");
    if (add != null) {
      Calls.call(thread, add, thread.vm.wellKnown().mainThreadGroup, object);
    }
  }

  private static Handle construct(VmThread thread, String name, boolean daemon) {
    VmClass type = thread.bootClass("java/lang/Thread");
    type.initialize(thread);
    Handle object = thread.handle(Allocation.newInstance(thread, type));
    thread.vm.threads.adopt(thread, object, daemon);
    VmMethod constructor = type.method("<init>", "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V");
    Calls.call(thread, constructor, object, thread.vm.wellKnown().mainThreadGroup, name);
    thread.vm.threads.fields().setUp(thread, object, daemon);
    return object;
  }
}
