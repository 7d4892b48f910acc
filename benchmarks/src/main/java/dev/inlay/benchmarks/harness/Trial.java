package dev.inlay.benchmarks.harness;

import dev.inlay.benchmarks.results.Fork;
import dev.inlay.benchmarks.results.Status;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@link GuestBenchmark} needs for one fork. It crosses JMH's parameters as JSON. */
record Trial(
    List<String> command, boolean launchesEachTime, long timeoutMillis, boolean checksResults) {

  /** What comes back, through a file, since JMH's results carry only numbers. */
  record Receipt(Status status, String detail, String checksum, @Nullable Fork fork) {}

  Guest start() throws IOException {
    return launchesEachTime ? new LaunchedGuest(this) : new ResidentGuest(this);
  }

  GuestException hung() {
    return new GuestException(Status.HUNG, "no answer within " + timeoutMillis / 1000.0 + " s");
  }
}
