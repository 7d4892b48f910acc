package dev.inlay.runtime.natives.thread;

import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;

/** The natives of {@code Object} that use its status word. */
@NativesOf("java/lang/Object")
public final class MonitorNatives {
  private MonitorNatives() {}

  @Intrinsic(value = Intrinsic.Effect.READS, names = "hashCode")
  public static int identityHash(VmThread thread, @Ref long object) {
    int hash = Monitors.tryIdentityHash(object);
    return hash != 0 ? hash : Monitors.identityHash(thread, object);
  }

  @Native({"wait", "wait0"})
  public static void await(VmThread thread, Handle object, long millis) {
    Monitors.await(thread, object.get(), ThreadNatives.toNanos(millis));
  }

  @Native("notify")
  public static void notifyOne(VmThread thread, Handle object) {
    Monitors.notifyWaiters(thread, object.get(), false);
  }

  @Native("notifyAll")
  public static void notifyEvery(VmThread thread, Handle object) {
    Monitors.notifyWaiters(thread, object.get(), true);
  }
}
