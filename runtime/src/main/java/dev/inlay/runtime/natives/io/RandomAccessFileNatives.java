package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.host.HostFiles;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;

/** Reading and writing at any position. */
@NativesOf("java/io/RandomAccessFile")
public final class RandomAccessFileNatives {
  private static final FileStream STREAM = FileStream.RANDOM_ACCESS;
  private static final int O_RDWR = 2;
  private static final int O_SYNC = 4;
  private static final int O_DSYNC = 8;

  private RandomAccessFileNatives() {}

  @Native
  public static void open0(VmThread thread, Handle self, String name, int flags) {
    boolean writes = (flags & O_RDWR) != 0;
    String mode = writes ? writingMode(flags) : "r";
    STREAM.open(
        thread,
        self,
        name,
        writes ? HostFiles.Use.WRITE : HostFiles.Use.READ,
        () -> new OpenFile(name, new RandomAccessFile(name, mode).getChannel()));
  }

  @Native
  public static int read0(VmThread thread, Handle self) {
    return STREAM.read(thread, self);
  }

  @Native({"readBytes", "readBytes0"})
  public static int readBytes(VmThread thread, Handle self, Handle array, int offset, int length) {
    return STREAM.read(thread, self, array, offset, length);
  }

  @Native
  public static void write0(VmThread thread, Handle self, int value) {
    STREAM.write(thread, self, value);
  }

  @Native({"writeBytes", "writeBytes0"})
  public static void writeBytes(
      VmThread thread, Handle self, Handle array, int offset, int length) {
    STREAM.write(thread, self, array, offset, length);
  }

  @Native
  public static long getFilePointer(VmThread thread, Handle self) {
    return STREAM.position(thread, self);
  }

  @Native
  public static void seek0(VmThread thread, Handle self, long position) {
    Descriptor descriptor = STREAM.descriptor(thread, self);
    HostCalls.IO.run(thread, () -> descriptor.file().position(position));
  }

  @Native({"length", "length0"})
  public static long length(VmThread thread, Handle self) {
    return STREAM.length(thread, self);
  }

  @Native({"setLength", "setLength0"})
  public static void setLength(VmThread thread, Handle self, long length) {
    Descriptor descriptor = STREAM.descriptor(thread, self);
    HostCalls.IO.run(
        thread,
        () -> {
          FileChannel file = descriptor.file();
          OpenFile.setLength(file, length);
          file.position(Math.min(file.position(), length));
        });
  }

  private static String writingMode(int flags) {
    if ((flags & O_SYNC) != 0) {
      return "rws";
    }
    return (flags & O_DSYNC) != 0 ? "rwd" : "rw";
  }
}
