package dev.inlay.benchmarks.harness;

import dev.inlay.benchmarks.results.Fork;
import dev.inlay.benchmarks.results.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns single operations into batches for a guest, and watches their speed and results.
 *
 * <p>An operation is counted first and run when its batch is full. JMH therefore ends an iteration
 * just after a batch, with the count and the time in step, however the batch size changes.
 */
final class Pacer {
  /** Long beside a round trip through the pipes, and short beside an iteration. */
  private static final double BATCH_NANOS = 25e6;

  private static final int GREATEST_GROWTH = 8;

  private final Guest guest;
  private final boolean checksResults;
  private final long launched;
  private final long checksum;
  private final double startupSeconds;
  private final List<Fork.Sample> curve = new ArrayList<>();
  private int batchSize = 1;
  private int pending;
  private long iterationOperations;
  private long iterationNanos;

  /** Runs the first operation of a guest that was launched at that {@code System.nanoTime()}. */
  Pacer(Guest guest, long launched, boolean checksResults)
      throws IOException, InterruptedException {
    this.guest = guest;
    this.launched = launched;
    this.checksResults = checksResults;
    checksum = guest.run(1);
    startupSeconds = secondsSinceLaunch();
  }

  void operation() throws IOException, InterruptedException {
    if (++pending == batchSize) {
      runBatch();
    }
  }

  private void runBatch() throws IOException, InterruptedException {
    long start = System.nanoTime();
    long result = guest.run(pending);
    long nanos = System.nanoTime() - start;
    if (checksResults && result != checksum) {
      throw new GuestException(
          Status.DIFFERS, "checksum changed from %x to %x".formatted(checksum, result));
    }
    iterationOperations += pending;
    iterationNanos += nanos;
    batchSize = (int) Math.max(1, pending * Math.min(BATCH_NANOS / nanos, GREATEST_GROWTH));
    pending = 0;
  }

  /** Adds a point to the curve. */
  void endIteration() {
    if (iterationOperations > 0) {
      double speed = (double) iterationNanos / iterationOperations;
      curve.add(new Fork.Sample(secondsSinceLaunch(), speed));
    }
    pending = 0;
    iterationOperations = 0;
    iterationNanos = 0;
  }

  Trial.Receipt receipt() {
    String result = checksResults ? Long.toHexString(checksum) : "";
    return new Trial.Receipt(Status.OK, "", result, new Fork(startupSeconds, curve));
  }

  private double secondsSinceLaunch() {
    return (System.nanoTime() - launched) / 1e9;
  }
}
