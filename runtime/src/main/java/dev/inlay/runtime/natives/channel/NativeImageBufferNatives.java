package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Gives the library its own image, without the cost of starting guest file channels. */
@NativesOf("jdk/internal/jimage/NativeImageBuffer")
public final class NativeImageBufferNatives {
  private NativeImageBufferNatives() {}

  /** Null tells the library to open the file itself. */
  @Native
  public static @Nullable Handle getNativeMap(VmThread thread, String path) {
    Path image = thread.vm.jdk.home.resolve("lib").resolve("modules");
    if (!image.toString().equals(path)) {
      return null;
    }
    Mappings mappings = Mappings.of(thread);
    long size = HostCalls.IO.get(thread, () -> Files.size(image));
    long address =
        HostCalls.IO.get(
            thread,
            () -> {
              try (FileChannel file = FileChannel.open(image)) {
                return mappings.map(file, FileChannel.MapMode.READ_ONLY, 0, size);
              }
            });
    VmClass buffer = thread.bootClass("java/nio/DirectByteBuffer");
    return Calls.construct(
        thread, buffer, thread.vm.jdk.release.directBufferConstructor, address, size);
  }
}
