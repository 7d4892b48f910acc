package dev.inlay.runtime.host;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The processes that the guest may start, see and signal. */
public interface HostProcesses {
  Process start(ProcessBuilder builder) throws IOException;

  Optional<ProcessHandle> find(long pid);

  List<ProcessHandle> all();
}
