package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.npe.NullPointerMessage;
import dev.inlay.runtime.objects.Backtraces;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The message that says what was null. */
@NativesOf("java/lang/NullPointerException")
public final class NullPointerExceptionNatives {
  private NullPointerExceptionNatives() {}

  @Native("getExtendedNPEMessage")
  public static @Nullable String describe(VmThread thread, Handle self) {
    Location at = thread.vm.options.describesNulls ? Backtraces.origin(thread, self.get()) : null;
    if (at == null || at.method().info == null || at.bci() == Location.NATIVE) {
      return null;
    }
    VmMethod method = at.method();
    return NullPointerMessage.of(
        method.holder.file().constantPool(), Objects.requireNonNull(method.info), at.bci());
  }
}
