package dev.inlay.runtime.natives.thread;

import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;
import java.util.concurrent.TimeUnit;

/** The natives of {@code Unsafe} behind {@code LockSupport}. */
@NativesOf("jdk/internal/misc/Unsafe")
public final class ParkingNatives {
  private ParkingNatives() {}

  /** The time is a deadline in milliseconds, or else a delay in nanoseconds. */
  @Native
  public static void park(VmThread thread, boolean isDeadline, long time) {
    if (isDeadline) {
      long now = System.currentTimeMillis();
      thread.parker.park(time > now ? TimeUnit.MILLISECONDS.toNanos(time - now) : -1);
    } else {
      thread.parker.park(time);
    }
  }

  @Intrinsic(Intrinsic.Effect.WRITES)
  public static void unpark(VmThread thread, @Ref long object) {
    VmThread target = object == 0 ? null : thread.vm.threads.find(object);
    if (target != null) {
      target.parker.unpark();
    }
  }
}
