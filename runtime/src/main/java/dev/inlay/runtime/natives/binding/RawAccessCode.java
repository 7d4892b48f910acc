package dev.inlay.runtime.natives.binding;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;

/**
 * Runs an intrinsic of {@code Unsafe}, which may touch a mapped file that has been cut short. The
 * host skips such an access, and throws an {@code InternalError} when it next enters its own
 * run-time system. Entering that at once brings the error here, where it can go to the guest.
 */
final class RawAccessCode extends Code {
  private final Binding binding;

  /** Kept, and of a length that the host cannot know, so that the allocation is a real call. */
  private int[][] probe = new int[0][0];

  RawAccessCode(Binding binding) {
    this.binding = binding;
  }

  @Override
  public long call(VmThread thread, @Address long fp, long a0, long a1, long a2) {
    Frames.storeArguments(fp, a0, a1, a2);
    if (!thread.vm.hasMappedFiles) {
      return binding.invoke(thread, fp);
    }
    try {
      long result = binding.invoke(thread, fp);
      probe = new int[probe.length][0];
      return result;
    } catch (InternalError e) {
      thread.sp = fp;
      Throwables.deliver(thread, GuestException.of("InternalError", e.getMessage()));
      return 0;
    }
  }
}
