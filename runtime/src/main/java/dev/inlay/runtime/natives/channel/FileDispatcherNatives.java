package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.io.Descriptor;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.natives.io.OpenFile;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/** Seeking, locking and closing. */
@NativesOf({
  "sun/nio/ch/FileDispatcherImpl",
  "sun/nio/ch/UnixFileDispatcherImpl",
  "sun/nio/ch/UnixDispatcher"
})
public final class FileDispatcherNatives {
  private static final int LOCKED = 0;
  private static final int NO_LOCK = -1;

  private interface FileQuery<T> {
    T get(FileChannel file) throws IOException;
  }

  private FileDispatcherNatives() {}

  @Native({"init", "init0"})
  public static void init() {}

  @Native
  @Releases(to = 17)
  public static boolean canTransferToFromOverlappedMap0() {
    return true;
  }

  @Native
  public static int pread0(
      VmThread thread, Handle fd, @Address long buffer, int length, long position) {
    return query(thread, fd, file -> file.read(Memory.asBuffer(buffer, length), position));
  }

  @Native
  public static int pwrite0(
      VmThread thread, Handle fd, @Address long buffer, int length, long position) {
    return query(thread, fd, file -> file.write(Memory.asBuffer(buffer, length), position));
  }

  /** A negative offset asks for the position. */
  @Native
  public static long seek0(VmThread thread, Handle fd, long offset) {
    if (offset < 0) {
      return query(thread, fd, FileChannel::position);
    }
    query(thread, fd, file -> file.position(offset));
    return offset;
  }

  @Native
  public static long size0(VmThread thread, Handle fd) {
    return query(thread, fd, FileChannel::size);
  }

  @Native
  @Releases(from = 25)
  public static int available0(VmThread thread, Handle fd) {
    return HostCalls.orElse(thread, 0, DescriptorTable.resolve(thread, fd)::available);
  }

  @Native
  @Releases(from = 25)
  public static boolean isOther0(VmThread thread, Handle fd) {
    return !HostCalls.orElse(thread, false, DescriptorTable.resolve(thread, fd)::isRegularFile);
  }

  @Native
  public static int truncate0(VmThread thread, Handle fd, long size) {
    Descriptor descriptor = DescriptorTable.resolve(thread, fd);
    HostCalls.IO.run(thread, () -> OpenFile.setLength(descriptor.file(), size));
    return 0;
  }

  @Native
  public static int force0(VmThread thread, Handle fd, boolean metadata) {
    Descriptor descriptor = DescriptorTable.resolve(thread, fd);
    HostCalls.IO.run(thread, () -> descriptor.file().force(metadata));
    return 0;
  }

  /** Gives the alignment that direct transfers need. */
  @Native
  public static int setDirect0(VmThread thread, Handle fd) {
    OpenFile file = DescriptorTable.resolve(thread, fd, OpenFile.class);
    return HostCalls.IO
        .get(thread, () -> Files.getFileStore(file.path()).getBlockSize())
        .intValue();
  }

  @Native
  public static int lock0(
      VmThread thread, Handle fd, boolean wait, long position, long size, boolean shared) {
    OpenFile file = DescriptorTable.resolve(thread, fd, OpenFile.class);
    return FileWaits.during(thread, file, () -> file.lock(position, size, shared, wait))
        ? LOCKED
        : NO_LOCK;
  }

  @Native
  public static void release0(VmThread thread, Handle fd, long position, long size) {
    OpenFile file = DescriptorTable.resolve(thread, fd, OpenFile.class);
    HostCalls.IO.run(thread, () -> file.unlock(position, size));
  }

  /** Wakes the threads that wait on a socket or pipe. Its number stays taken until it is closed. */
  @Native
  public static void preClose0(VmThread thread, Handle fd) {
    HostCalls.IO.run(thread, DescriptorTable.resolve(thread, fd)::close);
  }

  @Native
  public static void close0(VmThread thread, Handle fd) {
    DescriptorTable.close(thread, DescriptorTable.of(thread).number(fd.nonNull()));
  }

  @Native
  public static void closeIntFD(VmThread thread, int fd) {
    DescriptorTable.close(thread, fd);
  }

  private static <T> T query(VmThread thread, Handle fd, FileQuery<T> query) {
    Descriptor descriptor = DescriptorTable.resolve(thread, fd);
    return HostCalls.IO.get(thread, () -> query.get(descriptor.file()));
  }
}
