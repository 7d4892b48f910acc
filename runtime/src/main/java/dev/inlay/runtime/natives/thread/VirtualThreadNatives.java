package dev.inlay.runtime.natives.thread;

import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.VmThread;

/**
 * Tells the library that there are no continuations, so that it gives each virtual thread a
 * platform thread of its own. Every thread is then its own carrier.
 */
@NativesOf({"java/lang/Thread", "java/lang/VirtualThread", "jdk/internal/vm/ContinuationSupport"})
@Releases(from = 21)
public final class VirtualThreadNatives {
  private VirtualThreadNatives() {}

  @Native("isSupported0")
  public static boolean hasContinuations() {
    return false;
  }

  @Intrinsic(Intrinsic.Effect.READS)
  public static @Ref long currentCarrierThread(VmThread thread) {
    return thread.threadObject();
  }

  /** A daemon waits here for continuations that a monitor held up, and so waits for ever. */
  @Native
  @Releases(from = 25)
  public static @Ref long takeVirtualThreadListToUnblock(VmThread thread) {
    thread.parker.park(0);
    return 0;
  }

  static boolean isVirtual(VmThread thread, @Ref long object) {
    return thread.classOf(object).name.equals("java/lang/ThreadBuilders$BoundVirtualThread");
  }
}
