package dev.inlay.runtime.gc;

import dev.inlay.runtime.heap.CollectionEvent;
import java.io.PrintStream;
import java.util.Locale;

/** Writes the lines of {@code -Xlog:gc}. */
final class GcLog {
  private static final int MEGABYTE_SHIFT = 20;

  private final PrintStream out;
  private final long start = System.nanoTime();
  private long count;

  GcLog(PrintStream out) {
    this.out = out;
  }

  void write(CollectionEvent event) {
    out.printf(
        Locale.ROOT,
        "[%.3fs][gc] GC(%d) Pause %s (%s) %dM->%dM(%dM) %.3fms%n",
        (System.nanoTime() - start) / 1e9,
        count++,
        event.full() ? "Full" : "Young",
        event.cause().name().toLowerCase(Locale.ROOT),
        event.usedBefore() >> MEGABYTE_SHIFT,
        event.usedAfter() >> MEGABYTE_SHIFT,
        event.committed() >> MEGABYTE_SHIFT,
        event.nanos() / 1e6);
  }
}
