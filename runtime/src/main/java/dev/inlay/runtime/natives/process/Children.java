package dev.inlay.runtime.natives.process;

import dev.inlay.runtime.Service;
import dev.inlay.runtime.thread.VmThread;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The processes that one machine has started and not yet waited for. */
final class Children implements Service {
  private final Map<Long, Child> running = new ConcurrentHashMap<>();

  static Children of(VmThread thread) {
    return thread.vm.service(Children.class, vm -> new Children());
  }

  void add(Child child) {
    running.put(child.pid(), child);
  }

  @Nullable Child find(long pid) {
    return running.get(pid);
  }

  void remove(Child child) {
    running.remove(child.pid(), child);
  }

  @Override
  public void wakeThreads() {
    running.values().forEach(Child::destroy);
  }

  @Override
  public void release() {
    wakeThreads();
  }
}
