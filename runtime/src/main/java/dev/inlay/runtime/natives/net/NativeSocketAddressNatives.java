package dev.inlay.runtime.natives.net;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The address of a datagram in memory. The library asks for the layout, so one serves both
 * families: family (2 bytes), port (2, big-endian), flow (4), address (4 or 16), scope (4).
 */
@NativesOf("sun/nio/ch/NativeSocketAddress")
public final class NativeSocketAddressNatives {
  private static final short AF_INET = 2;
  private static final short AF_INET6 = 10;
  private static final int PORT = 2;
  private static final int FLOW = 4;
  private static final int ADDRESS = 8;
  private static final int SCOPE = 24;
  private static final int SIZE = 28;

  private NativeSocketAddressNatives() {}

  @Native("AFINET")
  public static int ipv4() {
    return AF_INET;
  }

  @Native("AFINET6")
  public static int ipv6() {
    return AF_INET6;
  }

  @Native({"sizeofSockAddr4", "sizeofSockAddr6"})
  public static int size() {
    return SIZE;
  }

  @Native
  public static int sizeofFamily() {
    return Short.BYTES;
  }

  @Native
  public static int offsetFamily() {
    return 0;
  }

  @Native({"offsetSin4Port", "offsetSin6Port"})
  public static int offsetPort() {
    return PORT;
  }

  @Native({"offsetSin4Addr", "offsetSin6Addr"})
  public static int offsetAddress() {
    return ADDRESS;
  }

  @Native
  public static int offsetSin6FlowInfo() {
    return FLOW;
  }

  @Native
  public static int offsetSin6ScopeId() {
    return SCOPE;
  }

  static InetSocketAddress read(@Address long from) {
    ByteBuffer memory = Memory.asBuffer(from, SIZE);
    int port = memory.getChar(PORT);
    memory.order(ByteOrder.nativeOrder());
    byte[] bytes = new byte[memory.getShort(0) == AF_INET ? Integer.BYTES : SCOPE - ADDRESS];
    memory.get(ADDRESS, bytes);
    return new InetSocketAddress(GuestAddresses.of(bytes, memory.getInt(SCOPE)), port);
  }

  /** Clears the rest, because the library compares whole structures. */
  static void write(InetSocketAddress address, @Address long to) {
    InetAddress host = address.getAddress();
    Memory.fill(to, SIZE, (byte) 0);
    Memory.asBuffer(to, SIZE)
        .putChar(PORT, (char) address.getPort())
        .put(ADDRESS, host.getAddress())
        .order(ByteOrder.nativeOrder())
        .putShort(0, host instanceof Inet4Address ? AF_INET : AF_INET6)
        .putInt(SCOPE, GuestAddresses.scope(host));
  }
}
