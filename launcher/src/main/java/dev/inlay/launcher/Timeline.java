package dev.inlay.launcher;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Tells {@code bin/inlay-bench} what a guest does, and when. A line holds the start and the end of
 * a tick, as the time of day in milliseconds; its bytes allocated, compilations, deoptimisations
 * and collections; and its total and longest pause, in nanoseconds. Idle ticks are left out.
 */
final class Timeline extends Thread implements GuestListener, Closeable {
  private static final long TICK_MILLIS = 10;

  private final Guest guest;
  private final OutputStream out;
  private final AtomicLong compilations = new AtomicLong();
  private final AtomicLong deoptimizations = new AtomicLong();
  private final AtomicLong collections = new AtomicLong();
  private final AtomicLong pauses = new AtomicLong();
  private final AtomicLong longestPause = new AtomicLong();
  private long tickStart = System.currentTimeMillis();
  private long allocated;
  private boolean closed;

  Timeline(Guest guest, OutputStream out) {
    super("Inlay timeline");
    this.guest = guest;
    this.out = out;
    setDaemon(true);
  }

  @Override
  public void compiled(String method, Duration time) {
    compilations.incrementAndGet();
  }

  @Override
  public void deoptimized(String method, String reason) {
    deoptimizations.incrementAndGet();
  }

  @Override
  public void collected(boolean full, long before, long after, Duration pause) {
    collections.incrementAndGet();
    pauses.addAndGet(pause.toNanos());
    longestPause.set(Math.max(longestPause.get(), pause.toNanos()));
  }

  @Override
  public void run() {
    try {
      do {
        Thread.sleep(TICK_MILLIS);
      } while (tick());
    } catch (IOException | InterruptedException ignored) {
      // The last tick, at closing, meets the same fault and reports it.
    }
  }

  private synchronized boolean tick() throws IOException {
    if (closed) {
      return false;
    }
    long end = Math.max(tickStart + 1, System.currentTimeMillis());
    long total = guest.allocatedBytes();
    StringBuilder line =
        new StringBuilder()
            .append(tickStart)
            .append(' ')
            .append(end)
            .append(' ')
            .append(total - allocated);
    boolean idle = total == allocated;
    for (AtomicLong counter :
        List.of(compilations, deoptimizations, collections, pauses, longestPause)) {
      long count = counter.getAndSet(0);
      line.append(' ').append(count);
      idle &= count == 0;
    }
    if (!idle) {
      out.write(line.append('\n').toString().getBytes(StandardCharsets.US_ASCII));
    }
    tickStart = end;
    allocated = total;
    return true;
  }

  @Override
  public synchronized void close() throws IOException {
    try (out) {
      tick();
      closed = true;
    }
  }
}
