package dev.inlay.runtime.natives.net;

import java.io.IOException;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SelectableChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** A TCP or Unix-domain socket, which either connects or listens. */
final class StreamSocket extends SocketDescriptor {
  static final String OUT_OF_BAND_INLINE = "SO_OOBINLINE";

  private static final int SHUT_RD = 0;
  private static final int SHUT_WR = 1;

  private volatile SelectableChannel channel;
  private @Nullable SocketAddress listenAddress;

  StreamSocket(SelectableChannel channel) throws IOException {
    this.channel = channel.configureBlocking(false);
  }

  @Override
  protected SelectableChannel channel() {
    return channel;
  }

  /** The host binds and listens in one step, and the library always asks for both in a row. */
  @Override
  void bind(SocketAddress local) throws IOException {
    listenAddress = local;
    if (channel instanceof SocketChannel) {
      super.bind(local);
    }
  }

  void listen(int backlog) throws IOException {
    // Only now is a Unix-domain socket known to be a server, so it is bound again as one.
    if (listenAddress instanceof UnixDomainSocketAddress address) {
      channel.close();
      Files.delete(address.getPath());
      channel = ServerSocketChannel.open(StandardProtocolFamily.UNIX).configureBlocking(false);
    }
    as(ServerSocketChannel.class).bind(listenAddress, backlog);
  }

  /** The next connection, or null if there is none and the socket does not block. */
  @Nullable StreamSocket accept() throws IOException {
    SocketChannel accepted;
    do {
      accepted = as(ServerSocketChannel.class).accept();
    } while (accepted == null && waitedFor(POLLIN));
    return accepted == null ? null : new StreamSocket(accepted);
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

  private SocketChannel client() throws IOException {
    return as(SocketChannel.class);
  }
}
