package dev.inlay.runtime.host;

import java.io.IOException;
import java.net.SocketAddress;
import java.util.List;
import java.util.Optional;

/** Refuses every use of the network and of processes. */
public final class Denied implements HostNetwork, HostProcesses {
  @Override
  public void checkBind(SocketAddress local) throws IOException {
    throw denied();
  }

  @Override
  public void checkConnect(SocketAddress remote) throws IOException {
    throw denied();
  }

  @Override
  public void checkLookup(String host) throws IOException {
    throw denied();
  }

  @Override
  public Process start(ProcessBuilder builder) throws IOException {
    throw denied();
  }

  @Override
  public Optional<ProcessHandle> find(long pid) {
    return Optional.empty();
  }

  @Override
  public List<ProcessHandle> all() {
    return List.of();
  }

  private static IOException denied() {
    return new IOException("Permission denied");
  }
}
