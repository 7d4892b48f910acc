package dev.inlay.runtime.natives.net;

import static dev.inlay.runtime.natives.net.SocketCalls.SOCKET;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.HostCalls.Query;
import dev.inlay.runtime.natives.net.DatagramDescriptor.Membership;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.MulticastSocket;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.MembershipKey;
import org.jspecify.annotations.Nullable;

/** Multicast. IPv4 names an interface by an address of it, and IPv6 by its index. */
@NativesOf("sun/nio/ch/Net")
public final class MulticastNatives {
  private MulticastNatives() {}

  @Native
  public static boolean canIPv6SocketJoinIPv4Group0() {
    return true;
  }

  @Native
  public static boolean canJoin6WithIPv4Group0() {
    return false;
  }

  @Native
  public static int joinOrDrop4(
      VmThread thread, boolean join, Handle fd, int group, int device, int source) {
    InetAddress sender = source == 0 ? null : GuestAddresses.ofIpv4(source);
    return joinOrDrop(
        thread,
        join,
        fd,
        () -> new Membership(GuestAddresses.ofIpv4(group), byAddress(device), sender));
  }

  @Native
  public static int joinOrDrop6(
      VmThread thread,
      boolean join,
      Handle fd,
      byte[] group,
      int device,
      byte @Nullable [] source) {
    InetAddress sender = source == null ? null : GuestAddresses.of(source, 0);
    return joinOrDrop(
        thread,
        join,
        fd,
        () -> new Membership(GuestAddresses.of(group, 0), byIndex(device), sender));
  }

  @Native
  public static int blockOrUnblock4(
      VmThread thread, boolean block, Handle fd, int group, int device, int source) {
    Query<Membership> membership =
        () -> new Membership(GuestAddresses.ofIpv4(group), byAddress(device), null);
    return blockOrUnblock(thread, block, fd, membership, GuestAddresses.ofIpv4(source));
  }

  @Native
  public static int blockOrUnblock6(
      VmThread thread, boolean block, Handle fd, byte[] group, int device, byte[] source) {
    Query<Membership> membership =
        () -> new Membership(GuestAddresses.of(group, 0), byIndex(device), null);
    return blockOrUnblock(thread, block, fd, membership, GuestAddresses.of(source, 0));
  }

  @Native
  public static void setInterface4(VmThread thread, Handle fd, int address) {
    setInterface(thread, fd, () -> byAddress(address));
  }

  @Native
  public static void setInterface6(VmThread thread, Handle fd, int index) {
    setInterface(thread, fd, () -> byIndex(index));
  }

  @Native
  public static int getInterface4(VmThread thread, Handle fd) {
    NetworkInterface device = getInterface(thread, fd);
    if (device == null) {
      return 0;
    }
    return device
        .inetAddresses()
        .filter(Inet4Address.class::isInstance)
        .mapToInt(address -> ByteBuffer.wrap(address.getAddress()).getInt())
        .findFirst()
        .orElse(0);
  }

  @Native
  public static int getInterface6(VmThread thread, Handle fd) {
    NetworkInterface device = getInterface(thread, fd);
    return device == null ? 0 : device.getIndex();
  }

  private static int joinOrDrop(VmThread thread, boolean join, Handle fd, Query<Membership> group) {
    DatagramDescriptor socket = DatagramNatives.socket(thread, fd);
    SOCKET.run(
        thread,
        () -> {
          Membership membership = group.get();
          thread
              .vm
              .options
              .host
              .network()
              .checkConnect(new InetSocketAddress(membership.group(), 0));
          MembershipKey key = socket.join(membership);
          if (!join) {
            key.drop();
          }
        });
    return 0;
  }

  private static int blockOrUnblock(
      VmThread thread, boolean block, Handle fd, Query<Membership> group, InetAddress source) {
    DatagramDescriptor socket = DatagramNatives.socket(thread, fd);
    SOCKET.run(
        thread,
        () -> {
          MembershipKey key = socket.join(group.get());
          if (block) {
            key.block(source);
          } else {
            key.unblock(source);
          }
        });
    return 0;
  }

  private static void setInterface(VmThread thread, Handle fd, Query<NetworkInterface> device) {
    DatagramDescriptor socket = DatagramNatives.socket(thread, fd);
    SOCKET.run(
        thread,
        () -> socket.channel().setOption(StandardSocketOptions.IP_MULTICAST_IF, device.get()));
  }

  private static @Nullable NetworkInterface getInterface(VmThread thread, Handle fd) {
    DatagramDescriptor socket = DatagramNatives.socket(thread, fd);
    return SOCKET.find(
        thread, () -> socket.channel().getOption(StandardSocketOptions.IP_MULTICAST_IF));
  }

  private static NetworkInterface byAddress(int address) throws SocketException {
    return address == 0
        ? byIndex(0)
        : found(NetworkInterface.getByInetAddress(GuestAddresses.ofIpv4(address)));
  }

  /** Index 0 leaves the choice to the system. Only the host's older API has an object for that. */
  private static NetworkInterface byIndex(int index) throws SocketException {
    if (index != 0) {
      return found(NetworkInterface.getByIndex(index));
    }
    try (MulticastSocket unbound = new MulticastSocket(null)) {
      return unbound.getNetworkInterface();
    } catch (IOException e) {
      throw new SocketException(e.getMessage());
    }
  }

  private static NetworkInterface found(@Nullable NetworkInterface device) throws SocketException {
    if (device == null) {
      throw new SocketException("No such device");
    }
    return device;
  }
}
