package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.io.Descriptor;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.util.List;

/** Mapping files, and sending them to other channels. */
@NativesOf({
  "sun/nio/ch/FileChannelImpl",
  "sun/nio/ch/FileDispatcherImpl",
  "sun/nio/ch/UnixFileDispatcherImpl"
})
public final class FileChannelNatives {
  /** By the library's numbers for them. */
  private static final List<MapMode> MODES =
      List.of(MapMode.READ_ONLY, MapMode.READ_WRITE, MapMode.PRIVATE);

  /** The most that Linux moves in one call. */
  private static final int MAXIMUM_TRANSFER = 0x7ffff000;

  private FileChannelNatives() {}

  /** Gives the alignment of mappings. */
  @Native({"initIDs", "allocationGranularity0"})
  public static long initIDs() {
    return Memory.pageSize();
  }

  @Native
  @Releases(to = 17)
  public static int maxDirectTransferSize0() {
    return MAXIMUM_TRANSFER;
  }

  /** JDK 17 passes the channel, and later releases its descriptor. */
  @Native
  public static @Address long map0(
      VmThread thread, Handle file, int mode, long position, long length, boolean sync) {
    if (sync) {
      throw new GuestException("java/io/IOException", "map with mode MAP_SYNC unsupported");
    }
    VmField inner = thread.classOf(file.nonNull()).field("fd");
    Handle fd = inner.kind == Kind.REFERENCE ? thread.handle(inner.getRef(file.get())) : file;
    Descriptor descriptor = DescriptorTable.resolve(thread, fd);
    Mappings mappings = Mappings.of(thread);
    thread.vm.hasMappedFiles = true;
    return HostCalls.IO.get(
        thread, () -> mappings.map(descriptor.file(), MODES.get(mode), position, length));
  }

  @Native
  public static int unmap0(VmThread thread, @Address long address, long length) {
    Mappings mappings = Mappings.of(thread);
    HostCalls.IO.run(thread, () -> mappings.unmap(address));
    return 0;
  }

  @Native
  @Releases(to = 17)
  public static long transferTo0(
      VmThread thread, Handle from, long position, long count, Handle to) {
    FileChannel source = HostCalls.IO.get(thread, DescriptorTable.resolve(thread, from)::file);
    Descriptor target = DescriptorTable.resolve(thread, to);
    return IoStatus.of(
        HostCalls.IO.get(thread, () -> target.transferFrom(source, position, count)));
  }

  @Native
  @Releases(from = 21)
  public static long transferTo0(
      VmThread thread, Handle from, long position, long count, Handle to, boolean unusedAppend) {
    return transferTo0(thread, from, position, count, to);
  }

  /** Leaves it to the library, which then maps the source. */
  @Native
  @Releases(from = 21)
  public static long transferFrom0(
      Handle from, Handle to, long position, long count, boolean append) {
    return Descriptor.UNSUPPORTED_CASE;
  }
}
