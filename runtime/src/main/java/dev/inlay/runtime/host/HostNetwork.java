package dev.inlay.runtime.host;

import java.io.IOException;
import java.net.SocketAddress;

/** Is asked before the guest uses the network. Each method throws to deny. */
public interface HostNetwork {
  void checkBind(SocketAddress local) throws IOException;

  /** Covers connecting, sending a datagram, joining a group and testing reachability. */
  void checkConnect(SocketAddress remote) throws IOException;

  /** Covers looking up a host by name or by address. */
  void checkLookup(String host) throws IOException;
}
