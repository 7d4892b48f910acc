package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.VmThread;

/** Tells the library of {@code --enable-preview}. */
@NativesOf("jdk/internal/misc/PreviewFeatures")
@Releases(from = 21)
public final class PreviewFeaturesNatives {
  private PreviewFeaturesNatives() {}

  @Native
  public static boolean isPreviewEnabled(VmThread thread) {
    return thread.vm.options.enablePreview;
  }
}
