package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.natives.io.OpenFile;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.file.Files;

/** The identity of a file, by which the library finds overlapping locks. */
@NativesOf("sun/nio/ch/FileKey")
public final class FileKeyNatives {
  private FileKeyNatives() {}

  @Native
  @Releases(to = 21)
  public static void init(VmThread thread, Handle self, Handle fd) {
    long[] key = deviceAndInode(thread, fd);
    VmClass type = thread.classOf(self.get());
    type.field("st_dev").setLong(self.get(), key[0]);
    type.field("st_ino").setLong(self.get(), key[1]);
  }

  @Native("init")
  @Releases(from = 25)
  public static void describe(VmThread thread, Handle fd, Handle result) {
    long[] key = deviceAndInode(thread, fd);
    GuestArrays.checkRange(result.nonNull(), 0, key.length);
    Memory.write(key, 0, key.length, GuestArrays.element(result.get(), 0, 0));
  }

  private static long[] deviceAndInode(VmThread thread, Handle fd) {
    OpenFile file = DescriptorTable.resolve(thread, fd, OpenFile.class);
    // A file with no name left cannot be opened again, so its number is identity enough.
    long[] unnamed = {-1, DescriptorTable.of(thread).number(fd.get())};
    return HostCalls.orElse(
        thread,
        unnamed,
        () ->
            new long[] {
              (Long) Files.getAttribute(file.path(), "unix:dev"),
              (Long) Files.getAttribute(file.path(), "unix:ino")
            });
  }
}
