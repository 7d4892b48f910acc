package dev.inlay.benchmarks.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** The outcome of one command line, run in this process. */
record Invocation(int status, String output, String errors) {
  static Invocation of(Object... arguments) {
    StringWriter output = new StringWriter();
    StringWriter errors = new StringWriter();
    int status =
        BenchCommand.commandLine()
            .setOut(new PrintWriter(output, true))
            .setErr(new PrintWriter(errors, true))
            .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    return new Invocation(status, output.toString(), errors.toString());
  }
}
