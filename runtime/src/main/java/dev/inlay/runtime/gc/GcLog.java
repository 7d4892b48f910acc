package dev.inlay.runtime.gc;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.heap.CollectionEvent;
import java.util.Locale;

/** Writes the lines of {@code -Xlog:gc}. */
final class GcLog {
  private static final int MEGABYTE_SHIFT = 20;

  private GcLog() {}

  static void write(Vm vm, CollectionEvent event) {
    vm.options.log.printf(
        Locale.ROOT,
        "[%.3fs][gc] GC(%d) Pause %s (%s) %dM->%dM(%dM) %.3fms%n",
        (System.nanoTime() - vm.counters.startNanos) / 1e9,
        vm.heap.statistics().collections() - 1,
        event.full() ? "Full" : "Young",
        event.cause().name().toLowerCase(Locale.ROOT),
        event.before().used() >> MEGABYTE_SHIFT,
        event.after().used() >> MEGABYTE_SHIFT,
        event.after().committed() >> MEGABYTE_SHIFT,
        event.nanos() / 1e6);
  }
}
