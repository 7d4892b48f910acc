package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.Cloning;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/** The natives of {@code Object} that do not use its monitor or hash. */
@NativesOf("java/lang/Object")
public final class ObjectNatives {
  private ObjectNatives() {}

  @Intrinsic(Effect.NONE)
  @ForceInline
  public static @Ref long getClass(VmThread thread, @Ref long self) {
    return Memory.getLong(thread.metadataBase + ObjectLayout.classId(self) + ClassRecord.MIRROR);
  }

  @Native
  public static @Ref long clone(VmThread thread, Handle self) {
    return Cloning.clone(thread, self);
  }
}
