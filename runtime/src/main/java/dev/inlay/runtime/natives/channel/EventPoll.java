package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.natives.io.Descriptor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the guest takes for an epoll instance: a host selector. An event is its mask, then its
 * number.
 */
final class EventPoll extends Descriptor {
  static final int EVENT_SIZE = 2 * Integer.BYTES;

  private static final int ONE_SHOT = 1 << 30;

  private record Interest(SelectableDescriptor descriptor, int fd, int events) {}

  private final Selector selector = Selector.open();
  private final ReentrantLock selecting = new ReentrantLock();
  private volatile boolean holdsClosed;
  private @Nullable SelectionKey onlyKey;

  EventPoll() throws IOException {}

  /** With no events the host's key is kept, since a cancelled one could not be replaced at once. */
  void setInterest(SelectableDescriptor descriptor, int fd, int events) {
    descriptor.polls.add(this);
    try {
      descriptor.register(selector, events, new Interest(descriptor, fd, events));
    } catch (ClosedChannelException | CancelledKeyException | ClosedSelectorException ignored) {
      // As with epoll, what is closed has no events.
    }
    wakeWaiter();
  }

  /** Fills the buffer with events, and gives their number. May return early with none. */
  int await(ByteBuffer events, int milliseconds) throws IOException {
    events.order(ByteOrder.nativeOrder());
    selecting.lock();
    try {
      select(milliseconds, key -> report(key, events));
    } finally {
      selecting.unlock();
    }
    selectAwayClosed();
    return events.position() / EVENT_SIZE;
  }

  /** Waits for one descriptor, in place of the last. Gives whether it is ready or closed. */
  boolean awaitOnly(SelectableDescriptor descriptor, int events, long milliseconds)
      throws IOException {
    selecting.lock();
    try {
      if (onlyKey != null && interest(onlyKey).descriptor != descriptor) {
        onlyKey.cancel();
        interest(onlyKey).descriptor.polls.remove(this);
        onlyKey = null;
      }
      descriptor.polls.add(this);
      onlyKey = descriptor.register(selector, events, new Interest(descriptor, 0, events));
      return select(milliseconds, key -> {}) > 0;
    } catch (ClosedChannelException | CancelledKeyException e) {
      holdsClosed = true;
      return true;
    } finally {
      selecting.unlock();
      selectAwayClosed();
    }
  }

  /** Makes the host let go of closed channels, which it does only while it selects. */
  void dropClosed() throws IOException {
    holdsClosed = true;
    wakeWaiter();
    selectAwayClosed();
  }

  @Override
  public void close() throws IOException {
    for (SelectionKey key : selector.keys()) {
      interest(key).descriptor.polls.remove(this);
    }
    selector.close();
  }

  /** Selects with the system's meaning of a time-out: 0 is at once, and less is for ever. */
  private int select(long milliseconds, Consumer<SelectionKey> action) throws IOException {
    return milliseconds == 0
        ? selector.selectNow(action)
        : selector.select(action, Math.max(milliseconds, 0));
  }

  private static Interest interest(SelectionKey key) {
    return (Interest) key.attachment();
  }

  private void wakeWaiter() {
    if (selecting.isLocked()) {
      selector.wakeup();
    }
  }

  private void selectAwayClosed() throws IOException {
    while (holdsClosed && selecting.tryLock()) {
      try {
        holdsClosed = false;
        selector.selectNow(key -> {});
      } catch (ClosedSelectorException ignored) {
        // Closing it has dropped them.
      } finally {
        selecting.unlock();
      }
    }
  }

  /** An event that does not fit stays ready, and comes with the next call. */
  private static void report(SelectionKey key, ByteBuffer events) {
    Interest interest = interest(key);
    try {
      if (events.hasRemaining()) {
        int ready = SelectableDescriptor.readyEvents(key);
        if ((interest.events & ONE_SHOT) != 0) {
          key.interestOps(0);
        }
        events.putInt(ready).putInt(interest.fd);
      }
    } catch (CancelledKeyException ignored) {
      // It was closed meanwhile.
    }
  }
}
