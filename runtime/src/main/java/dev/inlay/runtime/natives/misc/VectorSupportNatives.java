package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.Handle;

/** Tells the vector API that no operation is compiled specially, so it runs its Java fallbacks. */
@NativesOf("jdk/internal/vm/vector/VectorSupport")
public final class VectorSupportNatives {
  private VectorSupportNatives() {}

  @Native
  public static int registerNatives() {
    return 0;
  }

  @Native
  public static int getMaxLaneCount(Handle unusedElementType) {
    return -1;
  }

  @Native("getCPUFeatures")
  @Releases(from = 25)
  public static String processorFeatures() {
    return "";
  }
}
