package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.Service;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One machine's pool of selectors for blocking calls. Opening one costs more than most waits. */
public final class Waiters implements Service {
  private static final int MAXIMUM_IDLE = 64;

  private final Set<EventPoll> idle = new LinkedHashSet<>();

  public static Waiters of(VmThread thread) {
    return thread.vm.service(Waiters.class, vm -> new Waiters());
  }

  boolean await(SelectableDescriptor descriptor, int events, long milliseconds) throws IOException {
    EventPoll spare = take(descriptor.polls);
    EventPoll poll = spare != null ? spare : new EventPoll();
    try {
      return poll.awaitOnly(descriptor, events, milliseconds);
    } finally {
      if (!keep(poll)) {
        poll.close();
      }
    }
  }

  @Override
  public synchronized void release() {
    idle.forEach(DescriptorTable::discard);
    idle.clear();
  }

  /** Prefers one that the descriptor is already in, and then the one that has been idle longest. */
  private synchronized @Nullable EventPoll take(Set<EventPoll> familiar) {
    for (EventPoll poll : familiar) {
      if (idle.remove(poll)) {
        return poll;
      }
    }
    EventPoll oldest = idle.isEmpty() ? null : idle.iterator().next();
    idle.remove(oldest);
    return oldest;
  }

  private synchronized boolean keep(EventPoll poll) {
    return idle.size() < MAXIMUM_IDLE && idle.add(poll);
  }
}
