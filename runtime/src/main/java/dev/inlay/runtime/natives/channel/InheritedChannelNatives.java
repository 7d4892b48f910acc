package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.thread.VmThread;

/** Tells the library that standard input is not a socket, so that it inherits no channel. */
@NativesOf("sun/nio/ch/InheritedChannel")
public final class InheritedChannelNatives {
  private static final int UNKNOWN = -1;

  private InheritedChannelNatives() {}

  /** The library uses the descriptors from these two only for a socket. */
  @Native
  public static int open0(String path, int flags) {
    return UNKNOWN;
  }

  @Native({"dup", "soType0"})
  public static int dup(int fd) {
    return UNKNOWN;
  }

  @Native
  public static void close0(VmThread thread, int fd) {
    DescriptorTable.close(thread, fd);
  }
}
