package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.host.HostFiles;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.FileOutputStream;

/** Writing files and the standard output streams. */
@NativesOf("java/io/FileOutputStream")
public final class FileOutputStreamNatives {
  private static final FileStream STREAM = FileStream.OUTPUT;

  private FileOutputStreamNatives() {}

  @Native
  public static void open0(VmThread thread, Handle self, String name, boolean append) {
    STREAM.open(
        thread,
        self,
        name,
        HostFiles.Use.WRITE,
        () -> new OpenFile(name, new FileOutputStream(name, append).getChannel()));
    VmField appends = thread.bootClass("java/io/FileDescriptor").field("append");
    appends.setInt(STREAM.fileDescriptor(thread, self), append ? 1 : 0);
  }

  @Native
  public static void write(VmThread thread, Handle self, int value, boolean append) {
    STREAM.write(thread, self, value);
  }

  @Native
  public static void writeBytes(
      VmThread thread, Handle self, Handle array, int offset, int length, boolean append) {
    STREAM.write(thread, self, array, offset, length);
  }
}
