package dev.inlay.runtime.natives.net;

import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Host names, and whether a host answers. */
@NativesOf({"java/net/Inet4AddressImpl", "java/net/Inet6AddressImpl"})
public final class ResolverNatives {
  private static final int PREFER_IPV6 = 1;
  private static final int ECHO_PORT = 7;

  // The bits of InetAddressResolver.LookupPolicy.
  private static final int IPV4 = 1;
  private static final int IPV6 = 2;
  private static final int IPV6_FIRST = 8;

  private ResolverNatives() {}

  /** The host gives its name only if it resolves, which the library does not require. */
  @Native
  public static String getLocalHostName(VmThread thread) {
    if (!showsHost(thread)) {
      return "localhost";
    }
    return HostCalls.orElse(
        thread, "localhost", () -> Files.readString(Path.of("/proc/sys/kernel/hostname")).strip());
  }

  /** JDK 17 keeps the order in a field. Later releases come here only for IPv4. */
  @Native
  public static Handle lookupAllHostAddr(VmThread thread, String host) {
    VmField order = thread.bootClass(GuestAddresses.INET_ADDRESS).findField("preferIPv6Address");
    if (order == null) {
      return lookupAllHostAddr(thread, host, IPV4);
    }
    boolean prefersIpv6 = order.getInt(order.holder.mirror()) == PREFER_IPV6;
    return lookupAllHostAddr(thread, host, IPV4 | IPV6 | (prefersIpv6 ? IPV6_FIRST : 0));
  }

  @Native
  @Releases(from = 21)
  public static Handle lookupAllHostAddr(VmThread thread, String host, int policy) {
    int families = Protocols.hasIpv6(thread) ? policy : policy & ~IPV6;
    List<InetAddress> found = HostCalls.IO.get(thread, () -> lookUp(thread, host, families));
    if ((policy & IPV6_FIRST) != 0) {
      found.sort(Comparator.comparing(Inet4Address.class::isInstance));
    }
    VmClass type = thread.bootClass(GuestAddresses.INET_ADDRESS);
    Handle array = GuestArrays.of(thread, type, found.size());
    for (int i = 0; i < found.size(); i++) {
      GuestArrays.setRef(
          thread, array, i, GuestAddresses.toGuest(thread, found.get(i), host).get());
    }
    return array;
  }

  @Native
  public static String getHostByAddr(VmThread thread, byte[] bytes) {
    InetAddress address = GuestAddresses.of(bytes, 0);
    return HostCalls.IO.get(
        thread,
        () -> {
          check(thread, address.getHostAddress());
          String name = address.getCanonicalHostName();
          if (name.equals(address.getHostAddress())) {
            throw new UnknownHostException();
          }
          return name;
        });
  }

  @Native
  public static boolean isReachable0(
      VmThread thread, byte[] target, int timeout, byte @Nullable [] local, int ttl) {
    return isReachable0(thread, target, 0, timeout, local, ttl, 0);
  }

  @Native
  public static boolean isReachable0(
      VmThread thread,
      byte[] bytes,
      int scope,
      int timeout,
      byte @Nullable [] local,
      int ttl,
      int localScope) {
    InetAddress target = GuestAddresses.of(bytes, Math.max(scope, 0));
    return HostCalls.IO.get(
        thread,
        () -> {
          thread.vm.options.host.network().checkConnect(new InetSocketAddress(target, ECHO_PORT));
          NetworkInterface device =
              local == null ? null : NetworkInterface.getByInetAddress(GuestAddresses.of(local, 0));
          return target.isReachable(device, ttl, timeout);
        });
  }

  /** Whether the guest may know the host's own name and addresses. */
  static boolean showsHost(VmThread thread) {
    return HostCalls.succeeds(thread, () -> check(thread, "localhost"));
  }

  private static List<InetAddress> lookUp(VmThread thread, String host, int families)
      throws UnknownHostException {
    check(thread, host);
    List<InetAddress> found = new ArrayList<>(List.of(InetAddress.getAllByName(host)));
    found.removeIf(address -> (families & (address instanceof Inet4Address ? IPV4 : IPV6)) == 0);
    if (found.isEmpty()) {
      throw new UnknownHostException(host + ": No address associated with hostname");
    }
    return found;
  }

  private static void check(VmThread thread, String host) throws UnknownHostException {
    try {
      thread.vm.options.host.network().checkLookup(host);
    } catch (IOException e) {
      throw new UnknownHostException(host + ": " + e.getMessage());
    }
  }
}
