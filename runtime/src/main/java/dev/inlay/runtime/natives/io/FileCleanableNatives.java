package dev.inlay.runtime.natives.io;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;

/** Closes the descriptors of streams that became unreachable. */
@NativesOf("java/io/FileCleanable")
public final class FileCleanableNatives {
  private FileCleanableNatives() {}

  @Native
  public static void cleanupClose0(VmThread thread, int fd, long handle) {
    DescriptorTable.close(thread, fd);
  }
}
