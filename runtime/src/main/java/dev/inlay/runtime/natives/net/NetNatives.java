package dev.inlay.runtime.natives.net;

import static dev.inlay.runtime.natives.net.SocketCalls.SOCKET;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.channel.IoStatus;
import dev.inlay.runtime.natives.channel.SelectableDescriptor;
import dev.inlay.runtime.natives.channel.Waiters;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.SocketException;
import java.nio.channels.DatagramChannel;
import org.jspecify.annotations.Nullable;

/** Opening, connecting and polling sockets. */
@NativesOf("sun/nio/ch/Net")
public final class NetNatives {
  private static final int DONE = 1;

  private NetNatives() {}

  @Native
  public static boolean isIPv6Available0(VmThread thread) {
    return Protocols.hasIpv6(thread);
  }

  /** Only Windows has it. */
  @Native
  public static int isExclusiveBindAvailable() {
    return -1;
  }

  @Native
  public static boolean shouldShutdownWriteBeforeClose0() {
    return false;
  }

  @Native
  public static short pollinValue() {
    return SelectableDescriptor.POLLIN;
  }

  @Native({"polloutValue", "pollconnValue"})
  public static short polloutValue() {
    return SelectableDescriptor.POLLOUT;
  }

  /** These three are never reported: the host shows such a socket as ready. */
  @Native
  public static short pollerrValue() {
    return 0x8;
  }

  @Native
  public static short pollhupValue() {
    return 0x10;
  }

  @Native
  public static short pollnvalValue() {
    return 0x20;
  }

  /** The library asks for the reuse of addresses exactly when the socket is to be a server. */
  @Native
  public static int socket0(
      VmThread thread, boolean ipv6, boolean stream, boolean server, boolean fastLoopback) {
    ProtocolFamily family = Protocols.family(ipv6);
    SocketDescriptor socket =
        SOCKET.get(
            thread,
            () ->
                stream
                    ? StreamSocket.open(Waiters.of(thread), family, server)
                    : new DatagramDescriptor(Waiters.of(thread), DatagramChannel.open(family)));
    return DescriptorTable.of(thread).add(socket);
  }

  @Native
  public static void bind0(
      VmThread thread, Handle fd, boolean ipv6, boolean exclusive, Handle address, int port) {
    bind(thread, fd, new InetSocketAddress(GuestAddresses.toHost(thread, address), port));
  }

  @Native
  public static void listen(VmThread thread, Handle fd, int backlog) {
    StreamSocket socket = stream(thread, fd);
    SOCKET.run(thread, () -> socket.listen(backlog));
  }

  @Native
  public static int connect0(VmThread thread, boolean ipv6, Handle fd, Handle address, int port) {
    return connect(thread, fd, new InetSocketAddress(GuestAddresses.toHost(thread, address), port));
  }

  @Native
  public static boolean pollConnect(VmThread thread, Handle fd, long timeout) {
    StreamSocket socket = stream(thread, fd);
    return SOCKET.get(thread, () -> socket.finishConnect(timeout));
  }

  @Native
  public static int accept(VmThread thread, Handle fd, Handle acceptedFd, Handle peerResult) {
    SocketAddress peer = acceptInto(thread, fd, acceptedFd);
    if (peer == null) {
      return IoStatus.UNAVAILABLE;
    }
    GuestArrays.setRef(
        thread, peerResult, 0, GuestAddresses.toGuest(thread, (InetSocketAddress) peer).get());
    return DONE;
  }

  @Native
  public static void shutdown(VmThread thread, Handle fd, int how) {
    StreamSocket socket = stream(thread, fd);
    SOCKET.run(thread, () -> socket.shutdown(how));
  }

  @Native
  public static int localPort(VmThread thread, Handle fd) {
    return local(thread, fd).getPort();
  }

  @Native
  public static Handle localInetAddress(VmThread thread, Handle fd) {
    return GuestAddresses.toGuest(thread, local(thread, fd).getAddress(), null);
  }

  @Native
  public static int remotePort(VmThread thread, Handle fd) {
    return remote(thread, fd).getPort();
  }

  @Native
  public static Handle remoteInetAddress(VmThread thread, Handle fd) {
    return GuestAddresses.toGuest(thread, remote(thread, fd).getAddress(), null);
  }

  @Native
  public static int poll(VmThread thread, Handle fd, int events, long timeout) {
    SelectableDescriptor descriptor = SocketDescriptor.of(thread, fd, SelectableDescriptor.class);
    return SOCKET.get(thread, () -> descriptor.poll(events, timeout)) ? events : 0;
  }

  @Native
  public static int available(VmThread thread, Handle fd) {
    return SOCKET.get(thread, stream(thread, fd)::available);
  }

  @Native
  public static int sendOOB(VmThread thread, Handle fd, byte value) {
    StreamSocket socket = stream(thread, fd);
    SOCKET.run(thread, () -> socket.socket().sendUrgentData(value));
    return DONE;
  }

  static void bind(VmThread thread, Handle fd, SocketAddress local) {
    SocketDescriptor socket = SocketDescriptor.of(thread, fd);
    SOCKET.run(
        thread,
        () -> {
          thread.vm.options.host.network().checkBind(local);
          socket.bind(local);
        });
  }

  static int connect(VmThread thread, Handle fd, SocketAddress remote) {
    SocketDescriptor socket = SocketDescriptor.of(thread, fd);
    boolean isConnected =
        SOCKET.get(
            thread,
            () -> {
              thread.vm.options.host.network().checkConnect(remote);
              return socket.connect(remote);
            });
    return isConnected ? DONE : IoStatus.UNAVAILABLE;
  }

  /** Accepts a connection and gives its peer, or null if none waits. */
  static @Nullable SocketAddress acceptInto(VmThread thread, Handle fd, Handle acceptedFd) {
    StreamSocket accepted = HostCalls.IO.find(thread, stream(thread, fd)::accept);
    if (accepted == null) {
      return null;
    }
    DescriptorTable table = DescriptorTable.of(thread);
    table.setNumber(acceptedFd.nonNull(), table.add(accepted));
    return SOCKET.find(thread, accepted::remoteAddress);
  }

  private static InetSocketAddress local(VmThread thread, Handle fd) {
    SocketDescriptor socket = SocketDescriptor.of(thread, fd);
    return SOCKET.get(
        thread,
        () ->
            socket.localAddress() instanceof InetSocketAddress bound
                ? bound
                : new InetSocketAddress(0));
  }

  private static InetSocketAddress remote(VmThread thread, Handle fd) {
    SocketDescriptor socket = SocketDescriptor.of(thread, fd);
    return SOCKET.get(
        thread,
        () -> {
          if (socket.remoteAddress() instanceof InetSocketAddress peer) {
            return peer;
          }
          throw new SocketException("Transport endpoint is not connected");
        });
  }

  private static StreamSocket stream(VmThread thread, Handle fd) {
    return SocketDescriptor.of(thread, fd, StreamSocket.class);
  }
}
