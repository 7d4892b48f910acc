package dev.inlay.runtime.natives.net;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.binding.Releases;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.thread.VmThread;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What the classes of {@code java.net} ask about the system as they start. */
@NativesOf({
  "java/net/InetAddress",
  "java/net/Inet4Address",
  "java/net/Inet6Address",
  "java/net/DatagramPacket",
  "java/net/NetworkInterface",
  "java/net/InetAddressImplFactory",
  "sun/net/PortConfig",
  "sun/net/spi/DefaultProxySelector",
  "sun/net/dns/ResolverConfigurationImpl"
})
public final class NetworkSettingNatives {
  private static final int UNKNOWN = -1;

  private NetworkSettingNatives() {}

  @Native
  public static void init() {}

  /** The proxy selector's {@code init}: the desktop's proxy settings are out of reach. */
  @Native("init")
  public static boolean hasSystemProxies() {
    return false;
  }

  @Native
  @Releases(from = 21)
  public static boolean isIPv4Available() {
    return true;
  }

  @Native
  public static boolean isIPv6Supported(VmThread thread) {
    return Protocols.hasIpv6(thread);
  }

  @Native
  public static int getLower0(VmThread thread) {
    return ephemeralPortBound(thread, 0);
  }

  @Native
  public static int getUpper0(VmThread thread) {
    return ephemeralPortBound(thread, 1);
  }

  @Native
  public static @Nullable String fallbackDomain0(VmThread thread) {
    String name = ResolverNatives.getLocalHostName(thread);
    int dot = name.indexOf('.');
    return dot < 0 ? null : name.substring(dot + 1);
  }

  private static int ephemeralPortBound(VmThread thread, int column) {
    Path range = Path.of("/proc/sys/net/ipv4/ip_local_port_range");
    return HostCalls.orElse(
        thread,
        UNKNOWN,
        () -> Integer.parseInt(Files.readAllLines(range).get(0).split("\\s+", -1)[column]));
  }
}
