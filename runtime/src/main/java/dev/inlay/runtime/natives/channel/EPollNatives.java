package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.thread.VmThread;

/** The base of selectors and asynchronous channels. */
@NativesOf("sun/nio/ch/EPoll")
public final class EPollNatives {
  private static final int EPOLL_CTL_DEL = 2;
  private static final int EBADF = 9;

  private EPollNatives() {}

  @Native
  public static int eventSize() {
    return EventPoll.EVENT_SIZE;
  }

  @Native
  public static int eventsOffset() {
    return 0;
  }

  @Native
  public static int dataOffset() {
    return Integer.BYTES;
  }

  @Native
  public static int create(VmThread thread) {
    return DescriptorTable.of(thread).add(HostCalls.IO.get(thread, EventPoll::new));
  }

  /** Gives 0 or an error number. Adding and modifying are the same here. */
  @Native
  public static int ctl(VmThread thread, int pollFd, int operation, int fd, int events) {
    DescriptorTable table = DescriptorTable.of(thread);
    int wanted = operation == EPOLL_CTL_DEL ? 0 : events;
    return HostCalls.succeeds(
            thread,
            () ->
                table
                    .get(pollFd, EventPoll.class)
                    .setInterest(table.get(fd, SelectableDescriptor.class), fd, wanted))
        ? 0
        : EBADF;
  }

  /** After "interrupted" the library waits again for what is left of its time. */
  @Native("wait")
  public static int await(
      VmThread thread, int pollFd, @Address long events, int capacity, int timeout) {
    DescriptorTable table = DescriptorTable.of(thread);
    int size = capacity * EventPoll.EVENT_SIZE;
    int count =
        HostCalls.IO.get(
            thread,
            () -> table.get(pollFd, EventPoll.class).await(Memory.asBuffer(events, size), timeout));
    return count == 0 && timeout != 0 ? IoStatus.INTERRUPTED : count;
  }
}
