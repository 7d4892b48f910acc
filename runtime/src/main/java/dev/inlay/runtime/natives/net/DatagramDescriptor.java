package dev.inlay.runtime.natives.net;

import dev.inlay.runtime.natives.channel.Waiters;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.MembershipKey;
import org.jspecify.annotations.Nullable;

/** A UDP socket. */
final class DatagramDescriptor extends SocketDescriptor {
  /**
   * A multicast group on one interface.
   *
   * @param group its address
   * @param device the interface
   * @param source the only sender that is heard, or null for any
   */
  record Membership(InetAddress group, NetworkInterface device, @Nullable InetAddress source) {}

  private final DatagramChannel channel;

  DatagramDescriptor(Waiters waiters, DatagramChannel channel) throws IOException {
    super(waiters);
    this.channel = channel;
    channel.configureBlocking(false);
  }

  @Override
  protected DatagramChannel channel() {
    return channel;
  }

  @Override
  boolean connect(SocketAddress remote) throws IOException {
    channel.connect(remote);
    return true;
  }

  @Override
  @Nullable SocketAddress remoteAddress() throws IOException {
    return channel.getRemoteAddress();
  }

  /** The sender, or null if nothing has come and the socket does not block. */
  @Nullable SocketAddress receive(ByteBuffer buffer) throws IOException {
    SocketAddress sender;
    do {
      sender = channel.receive(buffer);
    } while (sender == null && waitedFor(POLLIN));
    return sender;
  }

  boolean send(ByteBuffer buffer, SocketAddress target) throws IOException {
    do {
      channel.send(buffer, target);
    } while (buffer.hasRemaining() && waitedFor(POLLOUT));
    return !buffer.hasRemaining();
  }

  /** Joins a group. The host gives the same key again if the socket is a member already. */
  MembershipKey join(Membership membership) throws IOException {
    InetAddress source = membership.source;
    return source == null
        ? channel.join(membership.group, membership.device)
        : channel.join(membership.group, membership.device, source);
  }
}
