package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.natives.io.Descriptor;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Which file each thread is waiting on. The library signals such a thread only when it closes that
 * file, so closing the host's channel a little sooner does what the signal would.
 */
final class FileWaits {
  private final Map<Long, Descriptor> files = new ConcurrentHashMap<>();

  static FileWaits of(VmThread thread) {
    return thread.vm.service(FileWaits.class, vm -> new FileWaits());
  }

  static long id(VmThread thread) {
    return thread.stackBottom;
  }

  /** Runs an operation on a descriptor so that a signal can end it. */
  static <T> T during(VmThread thread, Descriptor descriptor, HostCalls.Query<T> operation) {
    if (!descriptor.needsSignal()) {
      return HostCalls.IO.get(thread, operation);
    }
    Map<Long, Descriptor> files = of(thread).files;
    Long id = id(thread);
    files.put(id, descriptor);
    try {
      return HostCalls.IO.get(thread, operation);
    } finally {
      files.remove(id);
    }
  }

  void signal(long id) throws IOException {
    Descriptor descriptor = files.get(id);
    if (descriptor != null) {
      descriptor.signal();
    }
  }
}
