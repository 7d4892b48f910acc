package dev.inlay.runtime.natives.thread;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;

/** The natives of {@code java.lang.ref}. Collections stop the world, so reads need no barrier. */
@NativesOf({"java/lang/ref/Reference", "java/lang/ref/PhantomReference"})
public final class ReferenceNatives {
  private ReferenceNatives() {}

  @Intrinsic(Intrinsic.Effect.READS)
  public static boolean refersTo0(VmThread thread, @Ref long self, @Ref long object) {
    return Memory.getLong(self + thread.vm.mutators.referentOffset()) == object;
  }

  @Intrinsic(Intrinsic.Effect.WRITES)
  public static void clear0(VmThread thread, @Ref long self) {
    Memory.putLong(self + thread.vm.mutators.referentOffset(), 0);
  }

  @Native
  public static @Ref long getAndClearReferencePendingList(VmThread thread) {
    return thread.vm.mutators.pendingReferences.takeAll();
  }

  @Native
  public static boolean hasReferencePendingList(VmThread thread) {
    return thread.vm.mutators.pendingReferences.hasAny();
  }

  @Native
  public static void waitForReferencePendingList(VmThread thread) {
    thread.vm.mutators.pendingReferences.awaitAny(thread);
  }
}
