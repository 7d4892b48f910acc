package dev.inlay.launcher;

import dev.inlay.runtime.boot.Ending;
import dev.inlay.runtime.boot.Termination;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Stops a guest when its time is up. Its thread ends with the guest. */
final class TimeLimit {
  private TimeLimit() {}

  static void start(Termination termination, Duration limit) {
    long start = System.nanoTime();
    Thread timer = new Thread(() -> await(termination, start, limit), "inlay-timer");
    timer.setDaemon(true);
    timer.start();
  }

  private static void await(Termination termination, long start, Duration limit) {
    long nanos = TimeUnit.NANOSECONDS.convert(limit);
    for (long left = nanos;
        left > 0 && !termination.hasEnded();
        left = nanos - (System.nanoTime() - start)) {
      termination.park(left);
    }
    String message =
        "the guest reached its time limit of " + TimeUnit.NANOSECONDS.toMillis(nanos) + " ms";
    termination.stop(Ending.of(Ending.Cause.TIME_LIMIT, message));
  }
}
