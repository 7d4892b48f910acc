package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.Descriptor;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteBuffer;

/** Reading and writing, for channels of every kind. */
@NativesOf({
  "sun/nio/ch/FileDispatcherImpl",
  "sun/nio/ch/UnixFileDispatcherImpl",
  "sun/nio/ch/SocketDispatcher",
  "sun/nio/ch/DatagramDispatcher"
})
public final class TransferNatives {
  private static final int IOVEC_SIZE = 2 * Long.BYTES;

  private TransferNatives() {}

  @Native
  public static int read0(VmThread thread, Handle fd, @Address long buffer, int length) {
    Descriptor source = DescriptorTable.resolve(thread, fd);
    int count =
        FileWaits.during(thread, source, () -> source.read(Memory.asBuffer(buffer, length)));
    return (int) IoStatus.of(count);
  }

  @Native
  public static long readv0(VmThread thread, Handle fd, @Address long vector, int count) {
    Descriptor source = DescriptorTable.resolve(thread, fd);
    return IoStatus.of(FileWaits.during(thread, source, () -> source.read(buffers(vector, count))));
  }

  @Native
  public static int write0(VmThread thread, Handle fd, @Address long buffer, int length) {
    Descriptor target = DescriptorTable.resolve(thread, fd);
    int count =
        FileWaits.during(thread, target, () -> target.write(Memory.asBuffer(buffer, length)));
    return (int) IoStatus.of(count);
  }

  @Native
  public static long writev0(VmThread thread, Handle fd, @Address long vector, int count) {
    Descriptor target = DescriptorTable.resolve(thread, fd);
    return IoStatus.of(
        FileWaits.during(thread, target, () -> target.write(buffers(vector, count))));
  }

  private static ByteBuffer[] buffers(@Address long vector, int count) {
    ByteBuffer[] buffers = new ByteBuffer[count];
    for (int i = 0; i < count; i++) {
      long entry = vector + (long) i * IOVEC_SIZE;
      buffers[i] = Memory.asBuffer(Memory.getLong(entry), (int) Memory.getLong(entry + Long.BYTES));
    }
    return buffers;
  }
}
