package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/** Paging mapped buffers in and out. */
@NativesOf("java/nio/MappedMemoryUtils")
public final class MappedMemoryNatives {
  private MappedMemoryNatives() {}

  @Native
  public static boolean isLoaded0(VmThread thread, @Address long address, long length, long pages) {
    Mappings mappings = Mappings.of(thread);
    return HostCalls.IO.get(thread, () -> mappings.range(address, length).isLoaded());
  }

  @Native
  public static void load0(VmThread thread, @Address long address, long length) {
    Mappings mappings = Mappings.of(thread);
    HostCalls.IO.run(thread, () -> mappings.range(address, length).load());
  }

  /** Only advice, which the host has no way to pass on. */
  @Native
  public static void unload0(@Address long address, long length) {}

  @Native
  public static void force0(VmThread thread, Handle fd, @Address long address, long length) {
    Mappings mappings = Mappings.of(thread);
    HostCalls.IO.run(thread, () -> mappings.range(address, length).force());
  }
}
