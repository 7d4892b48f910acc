package dev.inlay.runtime.host;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The guest's standard streams. The machine flushes them after each write and never closes them.
 *
 * @param in descriptor 0
 * @param out descriptor 1
 * @param err descriptor 2
 * @param areInherited whether they are the host process's own, which a child process can share
 */
public record StandardStreams(
    InputStream in, OutputStream out, OutputStream err, boolean areInherited) {

  public StandardStreams(InputStream in, OutputStream out, OutputStream err) {
    this(in, out, err, false);
  }

  public static StandardStreams ofProcess() {
    return new StandardStreams(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        true);
  }

  /** Writes a line of the machine's own to the guest's standard error. */
  public void report(String line) {
    PrintStream printer = new PrintStream(err);
    printer.println(line);
    printer.flush();
  }
}
