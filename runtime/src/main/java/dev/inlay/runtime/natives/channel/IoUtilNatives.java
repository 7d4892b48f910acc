package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteBuffer;

/** Small operations on descriptors. */
@NativesOf("sun/nio/ch/IOUtil")
public final class IoUtilNatives {
  private static final int IOV_MAX = 1024;
  private static final int DRAIN_SIZE = 16;

  private IoUtilNatives() {}

  @Native
  public static int iovMax() {
    return IOV_MAX;
  }

  @Native
  @Releases(from = 21)
  public static long writevMax() {
    return Integer.MAX_VALUE;
  }

  /** The table has no limit of its own. */
  @Native
  public static int fdLimit() {
    return Integer.MAX_VALUE;
  }

  @Native
  public static int fdVal(VmThread thread, Handle fd) {
    return DescriptorTable.of(thread).number(fd.nonNull());
  }

  @Native
  public static void setfdVal(VmThread thread, Handle fd, int number) {
    DescriptorTable.of(thread).setNumber(fd.nonNull(), number);
  }

  @Native
  public static void configureBlocking(VmThread thread, Handle fd, boolean blocking) {
    DescriptorTable.resolve(thread, fd).configureBlocking(blocking);
  }

  @Native
  public static long makePipe(VmThread thread, boolean blocking) {
    DescriptorTable table = DescriptorTable.of(thread);
    int[] ends = HostCalls.IO.get(thread, () -> PipeEnd.open(table, Waiters.of(thread), blocking));
    return (long) ends[0] << Integer.SIZE | ends[1];
  }

  @Native
  public static int write1(VmThread thread, int fd, byte value) {
    DescriptorTable table = DescriptorTable.of(thread);
    return HostCalls.IO.get(thread, () -> table.get(fd).write(ByteBuffer.wrap(new byte[] {value})));
  }

  @Native
  public static int drain1(VmThread thread, int fd) {
    return discard(thread, fd, 1);
  }

  @Native
  public static boolean drain(VmThread thread, int fd) {
    int count = discard(thread, fd, DRAIN_SIZE);
    boolean any = count > 0;
    while (count == DRAIN_SIZE) {
      count = discard(thread, fd, DRAIN_SIZE);
    }
    return any;
  }

  private static int discard(VmThread thread, int fd, int limit) {
    DescriptorTable table = DescriptorTable.of(thread);
    return Math.max(
        HostCalls.IO.get(thread, () -> table.get(fd).read(ByteBuffer.allocate(limit))), 0);
  }
}
