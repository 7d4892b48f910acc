package dev.inlay.runtime.natives.net;

import static dev.inlay.runtime.natives.net.SocketCalls.SOCKET;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.HostCalls.Search;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The host's network interfaces, copied into the guest. */
@NativesOf("java/net/NetworkInterface")
public final class NetworkInterfaceNatives {
  private static final String INTERFACE = "java/net/NetworkInterface";
  private static final String BINDING = "java/net/InterfaceAddress";

  private NetworkInterfaceNatives() {}

  @Native
  public static @Nullable Handle getAll(VmThread thread) {
    if (!ResolverNatives.showsHost(thread)) {
      return null;
    }
    List<NetworkInterface> all =
        SOCKET.get(thread, () -> NetworkInterface.networkInterfaces().toList());
    return array(thread, INTERFACE, all, device -> copy(thread, device));
  }

  @Native
  public static @Nullable Handle getByName0(VmThread thread, String name) {
    return find(thread, () -> NetworkInterface.getByName(name));
  }

  @Native
  public static @Nullable Handle getByIndex0(VmThread thread, int index) {
    return find(thread, () -> NetworkInterface.getByIndex(index));
  }

  @Native
  public static @Nullable Handle getByInetAddress0(VmThread thread, Handle address) {
    InetAddress wanted = GuestAddresses.toHost(thread, address);
    return find(thread, () -> NetworkInterface.getByInetAddress(wanted));
  }

  @Native
  public static boolean boundInetAddress0(VmThread thread, Handle address) {
    InetAddress wanted = GuestAddresses.toHost(thread, address);
    return ResolverNatives.showsHost(thread)
        && SOCKET.get(thread, () -> NetworkInterface.getByInetAddress(wanted) != null);
  }

  @Native
  public static boolean isUp0(VmThread thread, String name, int index) {
    return SOCKET.get(thread, () -> named(name).isUp());
  }

  @Native
  public static boolean isLoopback0(VmThread thread, String name, int index) {
    return SOCKET.get(thread, () -> named(name).isLoopback());
  }

  @Native
  public static boolean isP2P0(VmThread thread, String name, int index) {
    return SOCKET.get(thread, () -> named(name).isPointToPoint());
  }

  @Native
  public static boolean supportsMulticast0(VmThread thread, String name, int index) {
    return SOCKET.get(thread, () -> named(name).supportsMulticast());
  }

  @Native
  public static int getMTU0(VmThread thread, String name, int index) {
    return SOCKET.get(thread, () -> named(name).getMTU());
  }

  @Native
  public static byte @Nullable [] getMacAddr0(
      VmThread thread, Handle address, String name, int index) {
    return SOCKET.find(thread, () -> named(name).getHardwareAddress());
  }

  private static NetworkInterface named(String name) throws SocketException {
    NetworkInterface device = NetworkInterface.getByName(name);
    if (device == null) {
      throw new SocketException("No such device");
    }
    return device;
  }

  private static @Nullable Handle find(VmThread thread, Search<NetworkInterface> query) {
    NetworkInterface device = ResolverNatives.showsHost(thread) ? SOCKET.find(thread, query) : null;
    return device == null ? null : copy(thread, device);
  }

  private static Handle copy(VmThread thread, NetworkInterface device) {
    VmClass type = thread.bootClass(INTERFACE);
    Handle copy = Calls.construct(thread, type, "()V");
    type.field("name").setRef(thread, copy, Strings.create(thread, device.getName()));
    type.field("displayName").setRef(thread, copy, Strings.create(thread, device.getDisplayName()));
    type.field("index").setInt(copy.get(), device.getIndex());
    type.field("virtual").setInt(copy.get(), device.isVirtual() ? 1 : 0);

    List<InterfaceAddress> bindings = new ArrayList<>(device.getInterfaceAddresses());
    if (!Protocols.hasIpv6(thread)) {
      bindings.removeIf(binding -> binding.getAddress() instanceof Inet6Address);
    }
    Handle addresses =
        array(thread, GuestAddresses.INET_ADDRESS, bindings, b -> address(thread, b, copy));
    type.field("addrs").setRef(thread, copy, addresses.get());
    type.field("bindings")
        .setRef(
            thread, copy, array(thread, BINDING, bindings, b -> binding(thread, b, copy)).get());

    Function<NetworkInterface, Handle> adopt =
        child -> {
          Handle childCopy = copy(thread, child);
          type.field("parent").setRef(thread, childCopy, copy.get());
          return childCopy;
        };
    type.field("childs")
        .setRef(
            thread, copy, array(thread, INTERFACE, device.subInterfaces().toList(), adopt).get());
    return copy;
  }

  private static Handle binding(VmThread thread, InterfaceAddress binding, Handle device) {
    VmClass type = thread.bootClass(BINDING);
    Handle copy = Calls.construct(thread, type, "()V");
    type.field("address").setRef(thread, copy, address(thread, binding, device).get());
    type.field("maskLength").setInt(copy.get(), binding.getNetworkPrefixLength());
    InetAddress broadcast = binding.getBroadcast();
    if (broadcast != null) {
      type.field("broadcast")
          .setRef(thread, copy, GuestAddresses.toGuest(thread, broadcast, null).get());
    }
    return copy;
  }

  /** A scoped address also points to its interface, whose name it prints. */
  private static Handle address(VmThread thread, InterfaceAddress binding, Handle device) {
    Handle address = GuestAddresses.toGuest(thread, binding.getAddress(), null);
    if (GuestAddresses.scope(binding.getAddress()) != 0) {
      long holder = thread.classOf(address.get()).field("holder6").getRef(address.get());
      thread.classOf(holder).field("scope_ifname").setRef(thread, holder, device.get());
    }
    return address;
  }

  private static <T> Handle array(
      VmThread thread, String component, List<T> items, Function<T, Handle> convert) {
    Handle array = GuestArrays.of(thread, thread.bootClass(component), items.size());
    for (int i = 0; i < items.size(); i++) {
      HandleScope scope = thread.handleScope();
      try (scope) {
        GuestArrays.setRef(thread, array, i, convert.apply(items.get(i)).get());
      }
    }
    return array;
  }
}
