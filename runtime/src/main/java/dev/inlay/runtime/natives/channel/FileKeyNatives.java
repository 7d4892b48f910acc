package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.natives.io.OpenFile;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.file.Files;
import java.util.Map;

/** The identity of a file, by which the library finds overlapping locks. */
@NativesOf("sun/nio/ch/FileKey")
public final class FileKeyNatives {
  private FileKeyNatives() {}

  @Native
  public static void init(VmThread thread, Handle self, Handle fd) {
    OpenFile file = DescriptorTable.resolve(thread, fd, OpenFile.class);
    // A file with no name left cannot be opened again, so its number is identity enough.
    Map<String, Object> unnamed =
        Map.of("dev", -1L, "ino", DescriptorTable.of(thread).number(fd.get()));
    Map<String, Object> key =
        HostCalls.orElse(thread, unnamed, () -> Files.readAttributes(file.path(), "unix:dev,ino"));
    VmClass type = thread.classOf(self.get());
    key.forEach(
        (name, value) ->
            type.field("st_" + name).setLong(self.get(), ((Number) value).longValue()));
  }
}
