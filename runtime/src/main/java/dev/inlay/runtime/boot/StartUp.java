package dev.inlay.runtime.boot;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteOrder;

/** Brings the JDK's class library to life, in the order that it relies on (JVMS 5.2). */
final class StartUp {
  private StartUp() {}

  static void run(VmThread thread) {
    thread.vm.loadCoreClasses(thread);
    describePlatform(thread);
    initialize(thread, "java/lang/String", "java/lang/System", "java/lang/Class");
    HostedThreads.beginMain(thread);
    Throwables.prepareErrors(thread);
    // The first gives out the secrets of reflection; the second starts the reference threads.
    initialize(thread, "java/lang/reflect/Method", "java/lang/ref/Finalizer", "java/lang/Module");
    VmClass system = thread.bootClass("java/lang/System");
    Calls.call(thread, system.method("initPhase1", "()V"));
    // Threads that raced to initialise these would deadlock.
    initialize(
        thread,
        "java/lang/invoke/MethodHandle",
        "java/lang/invoke/MemberName",
        "java/lang/invoke/MethodHandleNatives");
    if (Calls.call(thread, system.method("initPhase2", "(ZZ)I"), false, false) != 0) {
      // The JDK has said why.
      thread.vm.termination.halt(thread, 1);
    }
    Calls.call(thread, system.method("initPhase3", "()V"));
  }

  private static void describePlatform(VmThread thread) {
    VmClass constants = thread.bootClass("jdk/internal/misc/UnsafeConstants");
    constants.initialize(thread);
    long statics = constants.mirror();
    boolean bigEndian = ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN;
    constants.field("ADDRESS_SIZE0").setInt(statics, Long.BYTES);
    constants.field("PAGE_SIZE").setInt(statics, Memory.pageSize());
    constants.field("BIG_ENDIAN").setInt(statics, bigEndian ? 1 : 0);
    constants.field("UNALIGNED_ACCESS").setInt(statics, 1);
  }

  private static void initialize(VmThread thread, String... classNames) {
    for (String name : classNames) {
      thread.bootClass(name).initialize(thread);
    }
  }
}
