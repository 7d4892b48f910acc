package dev.inlay.runtime.natives.net;

import static dev.inlay.runtime.natives.net.SocketCalls.SOCKET;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.nio.Accounts;
import dev.inlay.runtime.thread.VmThread;
import jdk.net.ExtendedSocketOptions;
import jdk.net.UnixDomainPrincipal;

/** The socket options of {@code jdk.net}. */
@NativesOf("jdk/net/LinuxSocketOptions")
public final class LinuxSocketOptionNatives {
  private static final String PROBES = "TCP_KEEPCOUNT";
  private static final String IDLE_TIME = "TCP_KEEPIDLE";
  private static final String INTERVAL = "TCP_KEEPINTERVAL";
  private static final String QUICK_ACK = "TCP_QUICKACK";
  private static final String DONT_FRAGMENT = "IP_DONTFRAGMENT";
  private static final String NAPI_ID = "SO_INCOMING_NAPI_ID";

  private LinuxSocketOptionNatives() {}

  @Native
  public static boolean keepAliveOptionsSupported0(VmThread thread) {
    return Protocols.hasOption(thread, PROBES);
  }

  @Native
  public static boolean quickAckSupported0(VmThread thread) {
    return Protocols.hasOption(thread, QUICK_ACK);
  }

  @Native
  public static boolean incomingNapiIdSupported0(VmThread thread) {
    return Protocols.hasOption(thread, NAPI_ID);
  }

  @Native
  public static int getTcpKeepAliveProbes0(VmThread thread, int fd) {
    return get(thread, fd, PROBES);
  }

  @Native
  public static void setTcpKeepAliveProbes0(VmThread thread, int fd, int value) {
    set(thread, fd, PROBES, value);
  }

  @Native
  public static int getTcpKeepAliveTime0(VmThread thread, int fd) {
    return get(thread, fd, IDLE_TIME);
  }

  @Native
  public static void setTcpKeepAliveTime0(VmThread thread, int fd, int value) {
    set(thread, fd, IDLE_TIME, value);
  }

  @Native
  public static int getTcpKeepAliveIntvl0(VmThread thread, int fd) {
    return get(thread, fd, INTERVAL);
  }

  @Native
  public static void setTcpKeepAliveIntvl0(VmThread thread, int fd, int value) {
    set(thread, fd, INTERVAL, value);
  }

  @Native
  public static boolean getQuickAck0(VmThread thread, int fd) {
    return get(thread, fd, QUICK_ACK) != 0;
  }

  @Native
  public static void setQuickAck0(VmThread thread, int fd, boolean on) {
    set(thread, fd, QUICK_ACK, on ? 1 : 0);
  }

  @Native
  public static int getIncomingNapiId0(VmThread thread, int fd) {
    return get(thread, fd, NAPI_ID);
  }

  @Native
  @Releases(from = 21)
  public static boolean getIpDontFragment0(VmThread thread, int fd, boolean ipv6) {
    return get(thread, fd, DONT_FRAGMENT) != 0;
  }

  @Native
  @Releases(from = 21)
  public static void setIpDontFragment0(VmThread thread, int fd, boolean on, boolean ipv6) {
    set(thread, fd, DONT_FRAGMENT, on ? 1 : 0);
  }

  /** The peer's user id, and below it its group id. */
  @Native
  public static long getSoPeerCred0(VmThread thread, int fd) {
    SocketDescriptor socket = SocketDescriptor.of(thread, fd, SocketDescriptor.class);
    return SOCKET.get(
        thread,
        () -> {
          UnixDomainPrincipal peer = socket.network().getOption(ExtendedSocketOptions.SO_PEERCRED);
          return (long) Accounts.USERS.id(peer.user().getName()) << Integer.SIZE
              | Integer.toUnsignedLong(Accounts.GROUPS.id(peer.group().getName()));
        });
  }

  private static int get(VmThread thread, int fd, String name) {
    SocketDescriptor socket = SocketDescriptor.of(thread, fd, SocketDescriptor.class);
    return SOCKET.get(thread, () -> socket.option(name));
  }

  private static void set(VmThread thread, int fd, String name, int value) {
    SocketDescriptor socket = SocketDescriptor.of(thread, fd, SocketDescriptor.class);
    SOCKET.run(thread, () -> socket.setOption(name, value));
  }
}
