package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;

/** The natives that list HotSpot's {@code -XX} flags, of which this machine has none. */
@NativesOf("com/sun/management/internal/Flag")
public final class FlagNatives {
  private FlagNatives() {}

  @Native
  public static void initialize() {}

  @Native
  public static int getInternalFlagCount() {
    return 0;
  }

  @Native
  public static Handle getAllFlagNames(VmThread thread) {
    return GuestArrays.ofStrings(thread, List.of());
  }

  /** Returns how many of the named flags exist. */
  @Native
  public static int getFlags(Handle names, Handle flags, int count) {
    return 0;
  }
}
