package dev.inlay.runtime.natives.nio;

import static dev.inlay.runtime.natives.nio.UnixCalls.UNIX;

import dev.inlay.runtime.host.HostFiles;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.channel.PipeEnd;
import dev.inlay.runtime.natives.channel.SelectableDescriptor;
import dev.inlay.runtime.natives.channel.Waiters;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.IntArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.channels.Selector;

/** Watching directories. */
@NativesOf("sun/nio/fs/LinuxWatchService")
public final class WatchServiceNatives {
  private WatchServiceNatives() {}

  @Native
  public static int eventSize() {
    return Watches.HEADER_SIZE;
  }

  @Native
  public static @Ref long eventOffsets(VmThread thread) {
    return IntArrays.create(
        thread, 0, Integer.BYTES, 2 * Integer.BYTES, 3 * Integer.BYTES, Watches.HEADER_SIZE);
  }

  @Native
  public static int inotifyInit(VmThread thread) {
    return DescriptorTable.of(thread).add(UNIX.get(thread, () -> Watches.open(Waiters.of(thread))));
  }

  @Native
  public static int inotifyAddWatch(VmThread thread, int fd, @Address long path, int mask) {
    DescriptorTable table = DescriptorTable.of(thread);
    return UNIX.get(
        thread,
        () ->
            table
                .get(fd, Watches.class)
                .add(NativePaths.at(thread, path, HostFiles.Use.READ), mask));
  }

  @Native
  public static void inotifyRmWatch(VmThread thread, int fd, int watch) {
    DescriptorTable table = DescriptorTable.of(thread);
    UNIX.run(thread, () -> table.get(fd, Watches.class).remove(watch));
  }

  @Native
  public static void configureBlocking(VmThread thread, int fd, boolean blocking) {
    DescriptorTable table = DescriptorTable.of(thread);
    UNIX.run(thread, () -> table.get(fd).configureBlocking(blocking));
  }

  /** The library writes only to the second and reads only from the first, so a pipe will do. */
  @Native
  public static void socketpair(VmThread thread, Handle result) {
    DescriptorTable table = DescriptorTable.of(thread);
    int[] ends = UNIX.get(thread, () -> PipeEnd.open(table, Waiters.of(thread), true));
    IntArrays.store(result.nonNull(), ends);
  }

  /** Waits for input on either descriptor, and gives the number that have some. */
  @Native
  public static int poll(VmThread thread, int first, int second) {
    DescriptorTable table = DescriptorTable.of(thread);
    return UNIX.get(
        thread,
        () -> {
          try (Selector selector = Selector.open()) {
            table.get(first, PipeEnd.class).register(selector, SelectableDescriptor.POLLIN, null);
            table.get(second, PipeEnd.class).register(selector, SelectableDescriptor.POLLIN, null);
            return selector.select();
          }
        });
  }
}
