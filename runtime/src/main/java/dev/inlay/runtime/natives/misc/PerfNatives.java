package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** The JDK's performance counters. No other process reads them, so they live in the heap. */
@NativesOf("jdk/internal/perf/Perf")
public final class PerfNatives {
  private PerfNatives() {}

  @Native
  public static @Ref long createLong(
      VmThread thread, Handle name, int variability, int units, long value) {
    byte[] bytes = new byte[Long.BYTES];
    java.nio.ByteBuffer.wrap(bytes).order(java.nio.ByteOrder.nativeOrder()).putLong(value);
    return wrap(thread, bytes);
  }

  @Native
  public static @Ref long createByteArray(
      VmThread thread, Handle name, int variability, int units, byte[] value, int maximumLength) {
    return wrap(thread, Arrays.copyOf(value, Math.max(0, maximumLength)));
  }

  @Native
  public static long highResCounter() {
    return System.nanoTime();
  }

  @Native
  public static long highResFrequency() {
    return TimeUnit.SECONDS.toNanos(1);
  }

  private static @Ref long wrap(VmThread thread, byte[] bytes) {
    VmMethod wrap =
        thread.bootClass("java/nio/ByteBuffer").method("wrap", "([B)Ljava/nio/ByteBuffer;");
    return Calls.call(thread, wrap, thread.handle(GuestArrays.ofBytes(thread, bytes)));
  }
}
