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

  /** A point of the curve covers this share of the time since launch, so the start is in detail. */
  private static final double SAMPLE_WIDTH = 0.04;

  private final Guest guest;
  private final Trial trial;
  private final long launched;
  private final long launchedMillis;
  private final long checksum;
  private final double startupSeconds;
  private final List<Fork.Sample> curve = new ArrayList<>();
  private final List<ForkLog.Iteration> iterations = new ArrayList<>();
  private int batchSize = 1;
  private int pending;
  private long iterationOperations;
  private long sampleOperations;
  private long sampleNanos;

  /** Runs the first operation of a guest that was launched at that {@code System.nanoTime()}. */
  Pacer(Guest guest, long launched, Trial trial) throws IOException, InterruptedException {
    this.guest = guest;
    this.launched = launched;
    this.launchedMillis = System.currentTimeMillis() - (System.nanoTime() - launched) / 1_000_000;
    this.trial = trial;
    checksum = guest.run(1);
    startupSeconds = secondsSinceLaunch();
    iterations.add(new ForkLog.Iteration(launchedMillis, System.currentTimeMillis(), 1));
  }

  void operation() throws IOException, InterruptedException {
    if (++pending == batchSize) {
      batch();
    }
  }

  void batch() throws IOException, InterruptedException {
    long start = System.nanoTime();
    long result = guest.run(batchSize);
    long nanos = System.nanoTime() - start;
    check(result);
    iterationOperations += batchSize;
    sampleOperations += batchSize;
    sampleNanos += nanos;
    if (sampleNanos >= SAMPLE_WIDTH * (start - launched)) {
      endSample();
    }
    batchSize = (int) Math.max(1, batchSize * Math.min(BATCH_NANOS / nanos, GREATEST_GROWTH));
    pending = 0;
  }

  private void check(long result) throws GuestException {
    if (trial.checksResults() && result != checksum) {
      throw new GuestException(
          Status.DIFFERS, "checksum changed from %x to %x".formatted(checksum, result));
    }
  }

  private void endSample() {
    curve.add(new Fork.Sample(secondsSinceLaunch(), (double) sampleNanos / sampleOperations));
    sampleOperations = 0;
    sampleNanos = 0;
  }

  void endIteration() {
    if (iterationOperations > 0 && !trial.launchesEachTime()) {
      long start = iterations.get(iterations.size() - 1).endMillis();
      iterations.add(new ForkLog.Iteration(start, System.currentTimeMillis(), iterationOperations));
    }
    pending = 0;
    iterationOperations = 0;
  }

  Trial.Receipt receipt() throws IOException, InterruptedException {
    if (sampleOperations > 0) {
      endSample();
    }
    if (!trial.launchesEachTime()) {
      // The pause keeps the digest of the last result out of the timeline's last measured tick.
      Thread.sleep(Timeline.TWO_TICKS_MILLIS);
      check(guest.run(0));
    }
    String result = trial.checksResults() ? Long.toHexString(checksum) : "";
    return new Trial.Receipt(
        Status.OK, "", result, new ForkLog(launchedMillis, startupSeconds, curve, iterations));
  }

  private double secondsSinceLaunch() {
    return (System.nanoTime() - launched) / 1e9;
  }
}
