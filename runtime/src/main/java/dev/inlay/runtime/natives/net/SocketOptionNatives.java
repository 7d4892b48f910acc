package dev.inlay.runtime.natives.net;

import static dev.inlay.runtime.natives.net.SocketCalls.SOCKET;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.net.SocketException;

/** The standard socket options, which the library names by Linux's level and number. */
@NativesOf("sun/nio/ch/Net")
public final class SocketOptionNatives {
  private static final int IPPROTO_IP = 0;
  private static final int SOL_SOCKET = 1 << 8;
  private static final int IPPROTO_TCP = 6 << 8;
  private static final int IPPROTO_IPV6 = 41 << 8;

  private SocketOptionNatives() {}

  @Native
  public static boolean isReusePortAvailable0(VmThread thread) {
    return Protocols.hasOption(thread, "SO_REUSEPORT");
  }

  /** The host sets both where that is needed. */
  @Native
  public static boolean shouldSetBothIPv4AndIPv6Options0() {
    return false;
  }

  @Native
  public static boolean canUseIPv6OptionsWithIPv4LocalAddress0() {
    return true;
  }

  @Native
  public static int getIntOption0(
      VmThread thread, Handle fd, boolean convert, int level, int option) {
    SocketDescriptor socket = SocketDescriptor.of(thread, fd);
    return SOCKET.get(thread, () -> socket.option(name(level, option)));
  }

  @Native
  public static void setIntOption0(
      VmThread thread, Handle fd, boolean convert, int level, int option, int value, boolean ipv6) {
    SocketDescriptor socket = SocketDescriptor.of(thread, fd);
    SOCKET.run(thread, () -> socket.setOption(name(level, option), value));
  }

  private static String name(int level, int option) throws SocketException {
    return switch (level << 8 | option) {
      case SOL_SOCKET + 2 -> "SO_REUSEADDR";
      case SOL_SOCKET + 6 -> "SO_BROADCAST";
      case SOL_SOCKET + 7 -> "SO_SNDBUF";
      case SOL_SOCKET + 8 -> "SO_RCVBUF";
      case SOL_SOCKET + 9 -> "SO_KEEPALIVE";
      case SOL_SOCKET + 10 -> StreamSocket.OUT_OF_BAND_INLINE;
      case SOL_SOCKET + 13 -> "SO_LINGER";
      case SOL_SOCKET + 15 -> "SO_REUSEPORT";
      case IPPROTO_TCP + 1 -> "TCP_NODELAY";
      case IPPROTO_IP + 1, IPPROTO_IPV6 + 67 -> "IP_TOS";
      case IPPROTO_IP + 33, IPPROTO_IPV6 + 18 -> "IP_MULTICAST_TTL";
      case IPPROTO_IP + 34, IPPROTO_IPV6 + 19 -> "IP_MULTICAST_LOOP";
      default -> throw new SocketException("Protocol not available");
    };
  }
}
