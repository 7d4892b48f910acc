package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.natives.binding.Intrinsic.Effect;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.thread.MonitorNatives;
import dev.inlay.runtime.objects.ArrayCopy;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.ForceInline;

/** Array copies, clocks and the standard streams. */
@NativesOf("java/lang/System")
public final class SystemNatives {
  private SystemNatives() {}

  @Native
  public static void arraycopy(
      VmThread thread, Handle source, int sourceIndex, Handle target, int targetIndex, int length) {
    ArrayCopy.copy(thread, source.get(), sourceIndex, target.get(), targetIndex, length);
  }

  @Intrinsic(Effect.READS)
  @ForceInline
  public static long currentTimeMillis() {
    return System.currentTimeMillis();
  }

  @Intrinsic(Effect.READS)
  @ForceInline
  public static long nanoTime() {
    return System.nanoTime();
  }

  @Intrinsic(Effect.READS)
  @ForceInline
  public static int identityHashCode(VmThread thread, @Ref long object) {
    return object == 0 ? 0 : MonitorNatives.identityHash(thread, object);
  }

  @Native
  public static String mapLibraryName(String name) {
    return System.mapLibraryName(name);
  }

  @Native
  public static void setIn0(VmThread thread, Handle stream) {
    setStream(thread, "in", stream);
  }

  @Native
  public static void setOut0(VmThread thread, Handle stream) {
    setStream(thread, "out", stream);
  }

  @Native
  public static void setErr0(VmThread thread, Handle stream) {
    setStream(thread, "err", stream);
  }

  private static void setStream(VmThread thread, String name, Handle stream) {
    VmClass system = thread.bootClass("java/lang/System");
    system.field(name).setRef(thread, system.mirror(), stream.get());
  }
}
