package dev.inlay.runtime.natives.process;

import dev.inlay.runtime.host.Host;
import dev.inlay.runtime.natives.io.Descriptor;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.OpenFile;
import dev.inlay.runtime.natives.io.StreamDescriptor;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * A child process, with its standard streams tied to guest descriptors. The host can hand a child a
 * file by name, or its own streams; anything else is copied through a pipe by a host thread.
 */
final class Child {
  /** In place of a descriptor: a new pipe on the way in, and nothing on the way out. */
  private static final int NONE = -1;

  private static final int STDIN = 0;
  private static final int STDOUT = 1;
  private static final int STDERR = 2;
  private static final int BUFFER_SIZE = 64 << 10;

  private final Process process;
  private final List<CompletableFuture<Void>> outputCopies = new ArrayList<>();

  private Child(Process process) {
    this.process = process;
  }

  /** Replaces each of the three descriptors with the guest's end of a new pipe, or with none. */
  static Child start(Host host, DescriptorTable table, ProcessBuilder builder, int[] fds)
      throws IOException {
    Redirect[] redirects = new Redirect[fds.length];
    for (int i = 0; i < fds.length; i++) {
      redirects[i] = fds[i] == NONE ? Redirect.PIPE : redirect(host, table.get(fds[i]), i);
    }
    builder
        .redirectInput(redirects[STDIN])
        .redirectOutput(redirects[STDOUT])
        .redirectError(redirects[STDERR]);
    Child child = new Child(host.processes().start(builder));
    for (int i = 0; i < fds.length; i++) {
      if (fds[i] == NONE) {
        fds[i] = table.add(child.pipe(i));
      } else {
        if (redirects[i].equals(Redirect.PIPE)) {
          child.connect(i, table.get(fds[i], StreamDescriptor.class).handOver());
        }
        fds[i] = NONE;
      }
    }
    return child;
  }

  long pid() {
    return process.pid();
  }

  /** Its descendants go too, since they may hold its pipes open. */
  void destroy() {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }

  /** Also lets copied output arrive, unless a grandchild holds the pipe open. */
  int waitForExit() {
    int status = process.onExit().join().exitValue();
    outputCopies.forEach(copy -> copy.completeOnTimeout(null, 1, TimeUnit.SECONDS).join());
    return status;
  }

  private static Redirect redirect(Host host, Descriptor descriptor, int stream)
      throws IOException {
    if (descriptor instanceof OpenFile open) {
      File file = open.path().toFile();
      // The library has truncated the file already, if it was to.
      return stream == STDIN ? Redirect.from(file) : Redirect.appendTo(file);
    }
    boolean isStandard = descriptor instanceof StreamDescriptor pipe && pipe.isStandard();
    return isStandard && host.streams().areInherited() ? Redirect.INHERIT : Redirect.PIPE;
  }

  private StreamDescriptor pipe(int stream) {
    return switch (stream) {
      case STDIN -> StreamDescriptor.owning(process.getOutputStream());
      case STDOUT -> StreamDescriptor.owning(process.getInputStream());
      default -> StreamDescriptor.owning(process.getErrorStream());
    };
  }

  private void connect(int stream, Descriptor guest) {
    Descriptor pipe = pipe(stream);
    if (stream == STDIN) {
      startThread(() -> copy(guest, pipe));
    } else {
      outputCopies.add(CompletableFuture.runAsync(() -> copy(pipe, guest), Child::startThread));
    }
  }

  private static void startThread(Runnable task) {
    Thread thread = new Thread(task, "inlay-pipe");
    thread.setDaemon(true);
    thread.start();
  }

  private static void copy(Descriptor from, Descriptor to) {
    ByteBuffer buffer = ByteBuffer.allocate(BUFFER_SIZE);
    try (from;
        to) {
      while (from.read(buffer.clear()) >= 0) {
        to.writeFully(buffer.flip());
      }
    } catch (IOException expected) {
      // One side has gone. Closing the other tells its process, as a real pipe would.
    }
  }
}
