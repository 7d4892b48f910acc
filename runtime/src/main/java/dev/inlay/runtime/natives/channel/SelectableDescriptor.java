package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.natives.io.Descriptor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.GatheringByteChannel;
import java.nio.channels.ScatteringByteChannel;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A socket or a pipe. Its host channel never blocks, because the host could neither poll it then
 * nor change its mode during a transfer. In the guest's blocking mode it waits on a borrowed
 * selector.
 */
public abstract class SelectableDescriptor extends Descriptor {
  public static final int POLLIN = 1;
  public static final int POLLOUT = 4;
  protected static final long FOR_EVER = -1;

  private static final int INPUT = SelectionKey.OP_READ | SelectionKey.OP_ACCEPT;
  private static final int OUTPUT = SelectionKey.OP_WRITE | SelectionKey.OP_CONNECT;

  /** The selectors that this descriptor is in. */
  final Set<EventPoll> polls = ConcurrentHashMap.newKeySet(1);

  protected final Waiters waiters;

  private volatile boolean blocking = true;

  protected SelectableDescriptor(Waiters waiters) {
    this.waiters = waiters;
  }

  protected abstract SelectableChannel channel();

  protected final boolean isBlocking() {
    return blocking;
  }

  @Override
  public final void configureBlocking(boolean blocks) {
    blocking = blocks;
  }

  @Override
  public int read(ByteBuffer buffer) throws IOException {
    ScatteringByteChannel source = as(ScatteringByteChannel.class);
    int count;
    do {
      count = source.read(buffer);
    } while (count == 0 && buffer.hasRemaining() && waitedFor(POLLIN));
    return count;
  }

  @Override
  public long read(ByteBuffer[] buffers) throws IOException {
    ScatteringByteChannel source = as(ScatteringByteChannel.class);
    long count;
    do {
      count = source.read(buffers);
    } while (count == 0 && waitedFor(POLLIN));
    return count;
  }

  /** In blocking mode it writes everything, as the system call does. */
  @Override
  public int write(ByteBuffer buffer) throws IOException {
    GatheringByteChannel target = as(GatheringByteChannel.class);
    int count = 0;
    do {
      count += target.write(buffer);
    } while (buffer.hasRemaining() && waitedFor(POLLOUT));
    return count;
  }

  @Override
  public long write(ByteBuffer[] buffers) throws IOException {
    GatheringByteChannel target = as(GatheringByteChannel.class);
    long count = 0;
    do {
      count += target.write(buffers);
    } while (buffers[buffers.length - 1].hasRemaining() && waitedFor(POLLOUT));
    return count;
  }

  @Override
  public long transferFrom(FileChannel source, long position, long count) throws IOException {
    GatheringByteChannel target = as(GatheringByteChannel.class);
    long sent = 0;
    do {
      sent += source.transferTo(position + sent, count - sent, target);
    } while (sent < count && position + sent < source.size() && waitedFor(POLLOUT));
    return sent;
  }

  /** Waits until one of the events is ready, or the descriptor is closed. May return early. */
  public final boolean poll(int events, long milliseconds) throws IOException {
    return waiters.await(this, events, milliseconds);
  }

  /** Adds this descriptor to a selector, or changes the events that it is there for. */
  public final SelectionKey register(Selector selector, int events, @Nullable Object attachment)
      throws ClosedChannelException {
    int operations = ((events & POLLIN) == 0 ? 0 : INPUT) | ((events & POLLOUT) == 0 ? 0 : OUTPUT);
    return channel().register(selector, operations & channel().validOps(), attachment);
  }

  /**
   * The host releases a channel only once each selector has dropped it, so they all are made to.
   */
  @Override
  public void close() throws IOException {
    channel().close();

    for (EventPoll poll : polls) {
      poll.dropClosed();
    }
  }

  /** In blocking mode, waits and says that the operation is worth trying again. */
  protected final boolean waitedFor(int events) throws IOException {
    if (!blocking) {
      return false;
    }
    poll(events, FOR_EVER);
    return true;
  }

  protected final <T> T as(Class<T> kind) throws IOException {
    SelectableChannel channel = channel();
    if (!kind.isInstance(channel)) {
      throw bad();
    }
    return kind.cast(channel);
  }

  static int readyEvents(SelectionKey key) {
    int ready = key.readyOps();
    return ((ready & INPUT) == 0 ? 0 : POLLIN) | ((ready & OUTPUT) == 0 ? 0 : POLLOUT);
  }
}
