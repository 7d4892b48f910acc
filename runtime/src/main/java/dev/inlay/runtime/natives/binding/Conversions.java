package dev.inlay.runtime.natives.binding;

import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** The conversions that generated adapters apply to references. */
public final class Conversions {
  private Conversions() {}

  public static @Nullable String toString(@Ref long string, VmThread thread) {
    return Strings.toHostOrNull(thread, string);
  }

  public static byte @Nullable [] toBytes(@Ref long array, VmThread unused) {
    return array == 0 ? null : GuestArrays.toBytes(array);
  }

  public static @Nullable VmClass toVmClass(@Ref long mirror, VmThread thread) {
    return mirror == 0 ? null : thread.vm.methodArea.mirrors.classOf(mirror);
  }

  public static @Ref long toGuest(@Nullable String text, VmThread thread) {
    return text == null ? 0 : Strings.create(thread, text);
  }

  public static @Ref long toGuest(byte @Nullable [] bytes, VmThread thread) {
    return bytes == null ? 0 : GuestArrays.ofBytes(thread, bytes);
  }

  public static @Ref long toGuest(@Nullable VmClass type, VmThread unused) {
    return type == null ? 0 : type.mirror();
  }

  public static @Ref long toGuest(@Nullable Handle handle, VmThread unused) {
    return handle == null ? 0 : handle.get();
  }
}
