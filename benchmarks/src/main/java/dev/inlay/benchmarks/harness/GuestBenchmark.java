package dev.inlay.benchmarks.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.inlay.benchmarks.results.Status;
import java.io.File;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The JMH benchmark: one operation of a workload, in another process that this one drives. */
@State(Scope.Thread)
public class GuestBenchmark {
  /** The file that holds a {@link Trial}, as JSON. */
  @Param("")
  public String trial = "";

  /** The file to write the {@link Trial.Receipt} to. */
  @Param("")
  public String receipt = "";

  private final ObjectMapper json = new ObjectMapper();
  private @Nullable Guest guest;
  private @Nullable Pacer pacer;

  /** Launches the guest and waits for its first result. */
  @Setup
  public void launch() throws IOException, InterruptedException {
    Trial plan = json.readValue(new File(trial), Trial.class);
    try {
      long launched = System.nanoTime();
      guest = plan.start();
      pacer = new Pacer(guest, launched, plan);
    } catch (IOException e) {
      throw abandon(e);
    }
  }

  /** Does one operation. */
  @Benchmark
  public void operation() throws IOException, InterruptedException {
    try {
      Objects.requireNonNull(pacer).operation();
    } catch (IOException e) {
      throw abandon(e);
    }
  }

  /** Notes when the iteration ended. */
  @TearDown(Level.Iteration)
  public void endIteration() {
    Objects.requireNonNull(pacer).endIteration();
  }

  /** Stops the guest and hands back what it gave. */
  @TearDown
  public void finish() throws IOException, InterruptedException {
    try {
      end(Objects.requireNonNull(pacer).receipt());
    } catch (GuestException e) {
      throw abandon(e);
    }
  }

  /** JMH tears nothing down after a failure. */
  private IOException abandon(IOException cause) throws IOException, InterruptedException {
    Status status = cause instanceof GuestException known ? known.status() : Status.FAILED;
    end(new Trial.Receipt(status, String.valueOf(cause.getMessage()), "", null));
    return cause;
  }

  private void end(Trial.Receipt outcome) throws IOException, InterruptedException {
    if (guest != null) {
      guest.stop();
    }
    json.writeValue(new File(receipt), outcome);
  }
}
