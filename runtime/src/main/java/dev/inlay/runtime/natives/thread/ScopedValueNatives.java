package dev.inlay.runtime.natives.thread;

import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;
import org.jspecify.annotations.Nullable;

/** What scoped values keep in the machine: each thread's cache of its bindings. */
@NativesOf("java/lang/Thread")
@Releases(from = 21)
public final class ScopedValueNatives {
  private ScopedValueNatives() {}

  @Intrinsic(Intrinsic.Effect.READS)
  @ForceInline
  public static @Ref long scopedValueCache(VmThread thread) {
    return thread.vm.threads.fields().scopedValueCache.getRef(thread.threadObject());
  }

  @Intrinsic(Intrinsic.Effect.WRITES)
  public static void setScopedValueCache(VmThread thread, @Ref long cache) {
    thread.vm.threads.fields().scopedValueCache.setRef(thread, thread.threadObject(), cache);
  }

  /** The library asks only if a thread's own record of its bindings is gone, as after its end. */
  @Native
  public static @Nullable Handle findScopedValueBindings() {
    return null;
  }

  @Intrinsic(Intrinsic.Effect.NONE)
  public static void ensureMaterializedForStackWalk(@Ref long unused) {}
}
