package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/** HotSpot's class-data archives, which a guest never has and never writes. */
@NativesOf("jdk/internal/misc/CDS")
public final class CdsNatives {
  private static final long REPEATABLE_SEED = 0x5eed;

  private CdsNatives() {}

  @Native({"isDumpingClassList0", "isDumpingArchive0", "isSharingEnabled0"})
  @Releases(to = 21)
  public static boolean isOn() {
    return false;
  }

  @Native("getCDSConfigStatus")
  @Releases(from = 25)
  public static int whatIsOn() {
    return 0;
  }

  @Native
  public static void initializeFromArchive(Handle unusedClass) {}

  /** Orders {@code Set.of} and {@code Map.of}. Zero tells the JDK to choose a seed of its own. */
  @Native
  public static long getRandomSeedForDumping(VmThread thread) {
    return thread.isCounting ? REPEATABLE_SEED : 0;
  }
}
