package dev.inlay.runtime.host;

import java.io.IOException;
import java.net.SocketAddress;
import java.util.List;
import java.util.Optional;

/** Lets the guest do whatever the host process may. */
final class Unrestricted implements HostFiles, HostNetwork, HostProcesses {
  @Override
  public void checkFile(String path, Use use) {}

  @Override
  public void checkBind(SocketAddress local) {}

  @Override
  public void checkConnect(SocketAddress remote) {}

  @Override
  public void checkLookup(String host) {}

  @Override
  public Process start(ProcessBuilder builder) throws IOException {
    return builder.start();
  }

  @Override
  public Optional<ProcessHandle> find(long pid) {
    return ProcessHandle.of(pid);
  }

  @Override
  public List<ProcessHandle> all() {
    return ProcessHandle.allProcesses().toList();
  }
}
