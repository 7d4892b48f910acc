package dev.inlay.runtime.natives.thread;

import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.thread.VmThread;

/**
 * Numbers threads. The library would keep the address of the machine's counter, but a boot image
 * cannot hold an address, so the field for that address serves as the counter.
 */
@NativesOf({"java/lang/Thread", ThreadIdNatives.IDENTIFIERS})
@Releases(from = 21)
public final class ThreadIdNatives {
  static final String IDENTIFIERS = "java/lang/Thread$ThreadIdentifiers";

  private ThreadIdNatives() {}

  /** Gives the counter's first value. The main thread asks, and is the only one so far. */
  @Native("getNextThreadIdOffset")
  public static long firstId(VmThread thread) {
    return thread.vm.threads.fields().tid.get(thread.threadObject()) + 1;
  }

  @Native(replacesBytecode = true)
  public static long next(VmThread thread) {
    VmField counter = thread.bootClass(IDENTIFIERS).field("NEXT_TID_OFFSET");
    return Memory.getAndAddLong(counter.staticAddress(), 1);
  }
}
