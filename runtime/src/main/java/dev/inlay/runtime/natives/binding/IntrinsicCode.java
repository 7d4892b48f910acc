package dev.inlay.runtime.natives.binding;

import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** Runs an intrinsic for a caller that did not inline it. With no binding it does nothing. */
final class IntrinsicCode extends Code {
  private final @Nullable Binding binding;

  IntrinsicCode(@Nullable Binding binding) {
    this.binding = binding;
  }

  @Override
  public long call(VmThread thread, @Address long fp, long a0, long a1, long a2) {
    Frames.storeArguments(fp, a0, a1, a2);
    return binding == null ? 0 : binding.invoke(thread, fp);
  }
}
