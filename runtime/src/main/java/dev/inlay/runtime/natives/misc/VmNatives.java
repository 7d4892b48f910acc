package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.code.StackCursor;
import dev.inlay.runtime.linking.Access;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.lang.Callers;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The natives of {@code jdk.internal.misc.VM}. */
@NativesOf("jdk/internal/misc/VM")
public final class VmNatives {
  private static final long LARGEST_ADJUSTMENT_SECONDS = 1L << 32;

  private VmNatives() {}

  /** Only registers natives in C. */
  @Native
  public static void initialize() {}

  /** Nanoseconds since a given second of the epoch, or -1 if that is too far off. */
  @Native
  public static long getNanoTimeAdjustment(long epochSecond) {
    Instant now = Instant.now();
    long seconds = now.getEpochSecond() - epochSecond;
    return seconds <= -LARGEST_ADJUSTMENT_SECONDS || seconds >= LARGEST_ADJUSTMENT_SECONDS
        ? -1
        : TimeUnit.SECONDS.toNanos(seconds) + now.getNano();
  }

  @Native
  public static Handle getRuntimeArguments(VmThread thread) {
    return GuestArrays.ofStrings(thread, thread.vm.options.arguments);
  }

  @Native
  public static long getuid() {
    return jdk.internal.misc.VM.getuid();
  }

  @Native
  public static long geteuid() {
    return jdk.internal.misc.VM.geteuid();
  }

  @Native
  public static long getgid() {
    return jdk.internal.misc.VM.getgid();
  }

  @Native
  public static long getegid() {
    return jdk.internal.misc.VM.getegid();
  }

  @Native
  public static @Nullable Handle latestUserDefinedLoader0(VmThread thread) {
    StackCursor cursor = new StackCursor(thread);
    for (VmMethod method = Callers.next(cursor); method != null; method = Callers.next(cursor)) {
      if (!method.holder.isPrivileged && !Access.isExempt(method.holder)) {
        return method.holder.loader.object;
      }
    }
    return null;
  }
}
