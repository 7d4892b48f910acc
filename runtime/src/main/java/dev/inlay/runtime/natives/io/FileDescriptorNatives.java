package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/** Closing and syncing descriptors. */
@NativesOf("java/io/FileDescriptor")
public final class FileDescriptorNatives {
  private FileDescriptorNatives() {}

  /** Only Windows has handles. */
  @Native
  public static long getHandle(int fd) {
    return -1;
  }

  /** Asked only of the standard streams, whose flags the host does not show. */
  @Native
  public static boolean getAppend(int fd) {
    return false;
  }

  @Native
  public static void close0(VmThread thread, Handle self) {
    DescriptorTable table = DescriptorTable.of(thread);
    int fd = table.number(self.get());
    table.setNumber(self.get(), -1);
    DescriptorTable.close(thread, fd);
  }

  @Native({"sync", "sync0"})
  public static void sync(VmThread thread, Handle self) {
    Descriptor descriptor = DescriptorTable.of(thread).find(self.get());
    if (descriptor == null || !HostCalls.succeeds(thread, () -> descriptor.file().force(true))) {
      throw new GuestException("java/io/SyncFailedException", "sync failed");
    }
  }
}
