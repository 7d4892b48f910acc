package dev.inlay.runtime.natives.channel;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.natives.io.DescriptorTable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.channels.SelectableChannel;

/** One end of a pipe within the machine. */
public class PipeEnd extends SelectableDescriptor {
  private final SelectableChannel channel;

  PipeEnd(Waiters waiters, SelectableChannel channel) throws IOException {
    super(waiters);
    this.channel = channel.configureBlocking(false);
  }

  /** Opens a pipe, and gives the numbers of its source and its sink. */
  public static int[] open(DescriptorTable table, Waiters waiters, boolean blocking)
      throws IOException {
    Pipe pipe = Pipe.open();
    PipeEnd source = new PipeEnd(waiters, pipe.source());
    PipeEnd sink = new PipeEnd(waiters, pipe.sink());
    source.configureBlocking(blocking);
    sink.configureBlocking(blocking);
    int[] ends = {-1, -1};
    try {
      ends[0] = table.add(source);
      ends[1] = table.add(sink);
      return ends;
    } catch (GuestException e) {
      table.close(ends[0]);
      sink.close();
      throw e;
    }
  }

  @Override
  protected final SelectableChannel channel() {
    return channel;
  }

  /** JDK 21 only signals a pipe's waiting thread, where it would first close a socket. */
  @Override
  public final boolean needsSignal() {
    return true;
  }

  @Override
  public final void signal() throws IOException {
    close();
  }

  /** Both ends of a pipe under one number: it is readable after it was written to. */
  public static class Loop extends PipeEnd {
    private final PipeEnd sink;

    public Loop(Waiters waiters, Pipe pipe) throws IOException {
      super(waiters, pipe.source());
      sink = new PipeEnd(waiters, pipe.sink());
    }

    @Override
    public final int write(ByteBuffer buffer) throws IOException {
      return sink.write(buffer);
    }

    @Override
    public void close() throws IOException {
      try (sink) {
        super.close();
      }
    }
  }
}
