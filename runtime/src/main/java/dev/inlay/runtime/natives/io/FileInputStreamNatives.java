package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.host.HostFiles;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.FileInputStream;

/** Reading files and standard input. */
@NativesOf("java/io/FileInputStream")
public final class FileInputStreamNatives {
  private static final FileStream STREAM = FileStream.INPUT;

  private FileInputStreamNatives() {}

  @Native
  public static void open0(VmThread thread, Handle self, String name) {
    STREAM.open(
        thread,
        self,
        name,
        HostFiles.Use.READ,
        () -> new OpenFile(name, new FileInputStream(name)));
  }

  @Native
  public static int read0(VmThread thread, Handle self) {
    return STREAM.read(thread, self);
  }

  @Native
  public static int readBytes(VmThread thread, Handle self, Handle array, int offset, int length) {
    return STREAM.read(thread, self, array, offset, length);
  }

  @Native
  public static long skip0(VmThread thread, Handle self, long count) {
    Descriptor source = STREAM.descriptor(thread, self);
    return HostCalls.IO.get(thread, () -> source.skip(count));
  }

  @Native
  public static int available0(VmThread thread, Handle self) {
    return HostCalls.IO.get(thread, STREAM.descriptor(thread, self)::available);
  }

  /** The length and position only size a buffer, so a stream that has neither gives 0. */
  @Native
  public static long length0(VmThread thread, Handle self) {
    Descriptor source = STREAM.descriptor(thread, self);
    return HostCalls.orElse(thread, 0L, () -> source.file().size());
  }

  @Native
  public static long position0(VmThread thread, Handle self) {
    Descriptor source = STREAM.descriptor(thread, self);
    return HostCalls.orElse(thread, 0L, () -> source.file().position());
  }

  @Native
  @Releases(from = 25)
  public static boolean isRegularFile0(VmThread thread, Handle fd) {
    Descriptor source = DescriptorTable.of(thread).find(fd.get());
    return source != null && HostCalls.orElse(thread, false, source::isRegularFile);
  }
}
