package dev.inlay.benchmarks.harness;

import dev.inlay.benchmarks.results.Status;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A measurement cannot go on because of what the measured JVM did. */
final class GuestException extends IOException {
  private static final long serialVersionUID = 1;
  private static final int LINES_SHOWN = 12;

  private final Status status;

  GuestException(Status status, String message) {
    super(message);
    this.status = status;
  }

  /** Describes a failure by a headline and the start of what the JVM printed. */
  static GuestException failed(String headline, Stream<String> output) {
    Stream<String> lines = Stream.concat(Stream.of(headline), output.limit(LINES_SHOWN));
    return new GuestException(Status.FAILED, lines.collect(Collectors.joining("\n")));
  }

  static GuestException hung(long timeoutMillis) {
    return new GuestException(Status.HUNG, "no answer within " + timeoutMillis / 1000.0 + " s");
  }

  Status status() {
    return status;
  }
}
