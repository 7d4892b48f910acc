package dev.inlay.runtime.boot;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/** Gives a {@code Thread} object to a thread that the machine started, and no guest did. */
final class HostedThreads {
  private static final String GROUP = "java/lang/ThreadGroup";

  private HostedThreads() {}

  /** Makes the first two thread groups and the main thread, which the library then adds to one. */
  static void beginMain(VmThread thread) {
    VmClass type = thread.bootClass(GROUP);
    Handle system = Calls.construct(thread, type, "()V");
    String descriptor = "(Ljava/lang/Void;Ljava/lang/ThreadGroup;Ljava/lang/String;)V";
    Handle group = Calls.construct(thread, type, descriptor, null, system, "main");
    thread.vm.wellKnown().mainThreadGroup.set(group.get());
    construct(thread, "main", false);
  }

  /** Makes the current thread a member of the main group. */
  static void begin(VmThread thread, String name, boolean daemon) {
    Handle object = construct(thread, name, daemon);
    VmMethod add = thread.bootClass(GROUP).method("add", "(Ljava/lang/Thread;)V");
    Calls.call(thread, add, thread.vm.wellKnown().mainThreadGroup, object);
  }

  private static Handle construct(VmThread thread, String name, boolean daemon) {
    VmClass type = thread.bootClass("java/lang/Thread");
    type.initialize(thread);
    Handle object = thread.handle(Allocation.newInstance(thread, type));
    // The constructor inherits from the current thread, which is the one being constructed.
    type.field("daemon").setInt(object.get(), daemon ? 1 : 0);
    thread.vm.threads.adopt(thread, object);
    VmMethod constructor = type.method("<init>", "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V");
    Calls.call(thread, constructor, object, thread.vm.wellKnown().mainThreadGroup, name);
    return object;
  }
}
