package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.thread.VmThread;

/** Wakes threads that wait on a channel that is being closed. */
@NativesOf("sun/nio/ch/NativeThread")
public final class NativeThreadNatives {
  private NativeThreadNatives() {}

  @Native
  public static void init() {}

  @Native
  public static boolean supportPendingSignals0() {
    return false;
  }

  @Native({"current", "current0"})
  public static long current(VmThread thread) {
    return FileWaits.id(thread);
  }

  @Native({"signal", "signal0"})
  public static void signal(VmThread thread, long id) {
    FileWaits waits = FileWaits.of(thread);
    HostCalls.IO.run(thread, () -> waits.signal(id));
  }
}
