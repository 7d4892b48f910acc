package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.thread.VmThread;
import java.nio.channels.Pipe;

/** The descriptor that wakes a selector. */
@NativesOf("sun/nio/ch/EventFD")
public final class EventFdNatives {
  private EventFdNatives() {}

  @Native
  public static int eventfd0(VmThread thread) {
    return DescriptorTable.of(thread)
        .add(HostCalls.IO.get(thread, () -> new PipeEnd.Loop(Waiters.of(thread), Pipe.open())));
  }

  @Native
  public static int set0(VmThread thread, int fd) {
    return IoUtilNatives.write1(thread, fd, (byte) 1);
  }
}
