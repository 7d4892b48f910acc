package dev.inlay.benchmarks.harness;

import java.io.IOException;
import java.util.List;

/** The measured JVM, as the harness sees it. */
interface Guest {
  /** Runs the operation so many times and returns its checksum. */
  long run(int operations) throws IOException, InterruptedException;

  /** Ends whatever process is left. */
  void stop() throws InterruptedException;

  /** Kills a process with its children, as a command may be a script that does not exec. */
  static void kill(Process process) throws InterruptedException {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    process.waitFor();
  }
}
