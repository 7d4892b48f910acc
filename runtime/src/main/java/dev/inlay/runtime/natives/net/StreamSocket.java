package dev.inlay.runtime.natives.net;

import static java.net.StandardSocketOptions.SO_REUSEADDR;
import static java.net.StandardSocketOptions.SO_REUSEPORT;

import dev.inlay.runtime.natives.channel.Waiters;
import java.io.IOException;
import java.net.ProtocolFamily;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SelectableChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A TCP or Unix-domain socket, which either connects or listens. */
final class StreamSocket extends SocketDescriptor {
  static final String OUT_OF_BAND_INLINE = "SO_OOBINLINE";

  private static final int SHUT_RD = 0;
  private static final int SHUT_WR = 1;

  private final ProtocolFamily family;
  private volatile SelectableChannel channel;
  private volatile @Nullable SocketChannel holder;

  static StreamSocket open(Waiters waiters, ProtocolFamily family, boolean server)
      throws IOException {
    return new StreamSocket(
        waiters, family, server ? ServerSocketChannel.open(family) : SocketChannel.open(family));
  }

  private StreamSocket(Waiters waiters, ProtocolFamily family, SelectableChannel channel)
      throws IOException {
    super(waiters);
    this.family = family;
    this.channel = channel.configureBlocking(false);
  }

  @Override
  protected SelectableChannel channel() {
    return channel;
  }

  /** The host binds a server only as it listens, so until then another socket holds the address. */
  @Override
  void bind(SocketAddress local) throws IOException {
    if (channel instanceof ServerSocketChannel server) {
      closeHolder();
      SocketChannel bound = SocketChannel.open(family);
      holder = bound;
      for (SocketOption<Boolean> reuse : List.of(SO_REUSEADDR, SO_REUSEPORT)) {
        bound.setOption(reuse, server.getOption(reuse));
      }
      bound.bind(local);
    } else {
      super.bind(local);
    }
  }

  @Override
  @Nullable SocketAddress localAddress() throws IOException {
    SocketChannel bound = holder;
    return bound != null ? bound.getLocalAddress() : super.localAddress();
  }

  void listen(int backlog) throws IOException {
    SocketAddress local = localAddress();
    // Only now is a Unix-domain socket known to be a server, so it is bound again as one.
    if (local instanceof UnixDomainSocketAddress address) {
      channel.close();
      Files.delete(address.getPath());
      channel = ServerSocketChannel.open(family).configureBlocking(false);
    } else if (!network().getOption(SO_REUSEADDR)) {
      closeHolder();
    }
    as(ServerSocketChannel.class).bind(local, backlog);
    closeHolder();
  }

  /** The next connection, or null if there is none and the socket does not block. */
  @Nullable StreamSocket accept() throws IOException {
    SocketChannel accepted;
    do {
      accepted = as(ServerSocketChannel.class).accept();
    } while (accepted == null && waitedFor(POLLIN));
    return accepted == null ? null : new StreamSocket(waiters, family, accepted);
  }

  @Override
  boolean connect(SocketAddress remote) throws IOException {
    boolean isConnected = client().connect(remote);
    while (!isConnected && isBlocking()) {
      isConnected = finishConnect(FOR_EVER);
    }
    return isConnected;
  }

  boolean finishConnect(long milliseconds) throws IOException {
    if (client().finishConnect()) {
      return true;
    }
    return milliseconds != 0 && poll(POLLOUT, milliseconds) && client().finishConnect();
  }

  @Override
  @Nullable SocketAddress remoteAddress() throws IOException {
    return client().getRemoteAddress();
  }

  void shutdown(int how) throws IOException {
    if (channel instanceof SocketChannel client && client.isConnected()) {
      if (how != SHUT_WR) {
        client.shutdownInput();
      }
      if (how != SHUT_RD) {
        client.shutdownOutput();
      }
    }
  }

  @Override
  public int available() throws IOException {
    return socket().isInputShutdown() ? 0 : socket().getInputStream().available();
  }

  @Override
  int option(String name) throws IOException {
    if (name.equals(OUT_OF_BAND_INLINE)) {
      return socket().getOOBInline() ? 1 : 0;
    }
    return super.option(name);
  }

  @Override
  void setOption(String name, int value) throws IOException {
    if (name.equals(OUT_OF_BAND_INLINE)) {
      socket().setOOBInline(value != 0);
    } else {
      super.setOption(name, value);
    }
  }

  /** The older view of the channel, which alone has urgent data and a count of waiting bytes. */
  Socket socket() throws IOException {
    return client().socket();
  }

  @Override
  public void close() throws IOException {
    closeHolder();
    super.close();
  }

  private void closeHolder() throws IOException {
    SocketChannel bound = holder;
    holder = null;
    if (bound != null) {
      bound.close();
    }
  }

  private SocketChannel client() throws IOException {
    return as(SocketChannel.class);
  }
}
