package dev.inlay.runtime.host;

import java.util.Map;

/**
 * The outside world, as one machine sees it.
 *
 * @param files decides which files the guest may use
 * @param network decides which addresses the guest may use
 * @param processes starts and finds processes
 * @param environment the guest's environment variables
 * @param streams the guest's descriptors 0, 1 and 2
 */
public record Host(
    HostFiles files,
    HostNetwork network,
    HostProcesses processes,
    Map<String, String> environment,
    StandardStreams streams) {

  /** Everything that the host process has, with nothing denied. */
  public static Host system() {
    Unrestricted all = new Unrestricted();
    return new Host(all, all, all, System.getenv(), StandardStreams.ofProcess());
  }

  public Host withStreams(StandardStreams replacement) {
    return new Host(files, network, processes, environment, replacement);
  }

  public Host withEnvironment(Map<String, String> replacement) {
    return new Host(files, network, processes, replacement, streams);
  }
}
