package dev.inlay.runtime.natives.net;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.thread.VmThread;
import java.net.ProtocolFamily;
import java.net.SocketOption;
import java.net.StandardProtocolFamily;
import java.nio.channels.SocketChannel;
import org.jspecify.annotations.Nullable;

/** What the host's network stack offers, as far as the guest wants it. */
final class Protocols {
  private volatile @Nullable Boolean hasIpv6;

  /** Settled at first use, so a program may still set the property before that. */
  static boolean hasIpv6(VmThread thread) {
    Protocols protocols = thread.vm.service(Protocols.class, vm -> new Protocols());
    Boolean known = protocols.hasIpv6;
    if (known == null) {
      VmMethod getBoolean =
          thread.bootClass("java/lang/Boolean").method("getBoolean", "(Ljava/lang/String;)Z");
      known =
          Calls.call(thread, getBoolean, "java.net.preferIPv4Stack") == 0
              && HostCalls.succeeds(
                  thread, () -> SocketChannel.open(StandardProtocolFamily.INET6).close());
      protocols.hasIpv6 = known;
    }
    return known;
  }

  static ProtocolFamily family(boolean ipv6) {
    return ipv6 ? StandardProtocolFamily.INET6 : StandardProtocolFamily.INET;
  }

  static boolean hasOption(VmThread thread, String name) {
    return HostCalls.orElse(
        thread,
        false,
        () -> {
          try (SocketChannel probe = SocketChannel.open()) {
            for (SocketOption<?> option : probe.supportedOptions()) {
              if (option.name().equals(name)) {
                return true;
              }
            }
            return false;
          }
        });
  }
}
