package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;

/** The one native of {@code Runtime} that is not about memory. */
@NativesOf("java/lang/Runtime")
public final class ProcessorNatives {
  private ProcessorNatives() {}

  @Native
  public static int availableProcessors() {
    return Runtime.getRuntime().availableProcessors();
  }
}
