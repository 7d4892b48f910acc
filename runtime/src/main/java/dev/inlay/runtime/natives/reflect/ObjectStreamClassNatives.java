package dev.inlay.runtime.natives.reflect;

import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;

/** What serialisation needs to know of a class beyond reflection. */
@NativesOf("java/io/ObjectStreamClass")
public final class ObjectStreamClassNatives {
  private ObjectStreamClassNatives() {}

  /** There are no method ids to cache. */
  @Intrinsic(Intrinsic.Effect.NONE)
  public static void initNative() {}

  /** Initialises the class, as HotSpot's look-up through JNI does. */
  @Native
  public static boolean hasStaticInitializer(VmThread thread, VmClass type) {
    type.initialize(thread);
    return type.findDeclaredMethod("<clinit>", "()V") != null;
  }
}
