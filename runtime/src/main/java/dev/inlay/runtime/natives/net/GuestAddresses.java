package dev.inlay.runtime.natives.net;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Converts between host and guest Internet addresses. */
final class GuestAddresses {
  static final String INET_ADDRESS = "java/net/InetAddress";

  private static final String INET6_ADDRESS = "java/net/Inet6Address";
  private static final int IPV4_SIZE = 4;

  private GuestAddresses() {}

  static InetAddress toHost(VmThread thread, Handle address) {
    VmClass type = thread.classOf(address.nonNull());
    byte[] bytes =
        GuestArrays.toBytes(Calls.call(thread, type.method("getAddress", "()[B"), address));
    boolean isIpv6 = type.name.equals(INET6_ADDRESS);
    return of(
        bytes, isIpv6 ? (int) Calls.call(thread, type.method("getScopeId", "()I"), address) : 0);
  }

  static InetAddress of(byte[] bytes, int scope) {
    try {
      return scope == 0 || bytes.length == IPV4_SIZE
          ? InetAddress.getByAddress(bytes)
          : Inet6Address.getByAddress(null, bytes, scope);
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException("an address of " + bytes.length + " bytes", e);
    }
  }

  static InetAddress ofIpv4(int bits) {
    return of(ByteBuffer.allocate(IPV4_SIZE).putInt(bits).array(), 0);
  }

  static int scope(InetAddress address) {
    return address instanceof Inet6Address scoped ? scoped.getScopeId() : 0;
  }

  static Handle toGuest(VmThread thread, InetAddress address, @Nullable String hostName) {
    Handle bytes = thread.handle(GuestArrays.ofBytes(thread, address.getAddress()));
    if (scope(address) != 0) {
      VmClass type = thread.bootClass(INET6_ADDRESS);
      return Calls.construct(
          thread, type, "(Ljava/lang/String;[BI)V", hostName, bytes, scope(address));
    }
    VmClass type =
        thread.bootClass(address instanceof Inet4Address ? "java/net/Inet4Address" : INET6_ADDRESS);
    return Calls.construct(thread, type, "(Ljava/lang/String;[B)V", hostName, bytes);
  }

  static Handle toGuest(VmThread thread, InetSocketAddress address) {
    Handle host = toGuest(thread, address.getAddress(), null);
    VmClass type = thread.bootClass("java/net/InetSocketAddress");
    return Calls.construct(thread, type, "(Ljava/net/InetAddress;I)V", host, address.getPort());
  }
}
