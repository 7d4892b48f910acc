package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.boot.Signals;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;

/** A guest's signal handlers. */
@NativesOf("jdk/internal/misc/Signal")
public final class SignalNatives {
  private SignalNatives() {}

  @Native
  public static int findSignal0(VmThread thread, String name) {
    return thread.vm.signals.find(name);
  }

  @Native
  public static long handle0(VmThread thread, int number, long action) {
    return thread.vm.signals.handle(number, action);
  }

  @Native
  public static void raise0(VmThread thread, int number) {
    Signals.dispatch(thread, number);
  }
}
