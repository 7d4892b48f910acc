package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;

/** Says that 8-byte compare-and-set takes no lock. */
@NativesOf("java/util/concurrent/atomic/AtomicLong")
@Releases(to = 21)
public final class AtomicLongNatives {
  private AtomicLongNatives() {}

  @Native("VMSupportsCS8")
  public static boolean supportsLongCompareAndSet() {
    return true;
  }
}
