package dev.inlay.launcher.tools;

import dev.inlay.runtime.Counters;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.heap.HeapStatistics;
import java.io.Closeable;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints the text of {@code --stats} when it is closed. */
public final class Summary implements Closeable {
  private static final int METHODS_SHOWN = 5;
  private static final double MEGABYTE = 1 << 20;

  private final Vm vm;
  private final PrintStream out;
  private final CompilerHistory history;

  public Summary(Vm vm, PrintStream out) {
    this.vm = vm;
    this.out = out;
    this.history = new CompilerHistory(vm);
  }

  @Override
  public void close() {
    Counters counters = vm.counters;
    HeapStatistics heap = vm.heap.statistics();
    out.println("Inlay statistics");
    line("Time", "%.3f s", (System.nanoTime() - counters.startNanos) / 1e9);
    line(
        "Classes",
        "%,d loaded, %,d unloaded",
        counters.loadedClasses.get(),
        counters.unloadedClasses.get());
    line(
        "Allocated",
        "%,.1f MB; %,.1f of %,.1f MB in use at exit",
        vm.threads.allocatedBytes() / MEGABYTE,
        heap.usage().used() / MEGABYTE,
        heap.usage().committed() / MEGABYTE);
    line(
        "Collections",
        "%,d young in %,.1f ms, %,d full in %,.1f ms; longest pause %,.1f ms",
        heap.nurseryCollections(),
        heap.nurseryNanos() / 1e6,
        heap.fullCollections(),
        heap.fullNanos() / 1e6,
        heap.longestPauseNanos() / 1e6);
    synchronized (history) {
      printCompiler();
    }
  }

  private void printCompiler() {
    line(
        "Compilations",
        "%,d of %,d methods, in %,.1f ms, to %,d host bytes",
        sum(entry -> entry.compilations),
        sum(entry -> Math.min(1, entry.compilations)),
        sum(entry -> entry.nanos) / 1e6,
        sum(entry -> entry.hostBytes));
    Map<String, Long> reasons = new TreeMap<>();
    history
        .methods
        .values()
        .forEach(
            entry ->
                entry.deoptimizations.forEach(
                    (reason, count) -> reasons.merge(reason, count, Long::sum)));
    line(
        "Deoptimisations",
        "%,d%s",
        sum(CompilerHistory.Entry::deoptimizationCount),
        describe(reasons));
    history.methods.entrySet().stream()
        .filter(method -> method.getValue().deoptimizationCount() > 0)
        .sorted(Comparator.comparingLong(method -> -method.getValue().deoptimizationCount()))
        .limit(METHODS_SHOWN)
        .forEach(
            method ->
                line("", "  %s%s", method.getKey(), describe(method.getValue().deoptimizations)));
    line("Not compiled", "%,d", sum(entry -> entry.refusal == null ? 0 : 1));
    history.methods.entrySet().stream()
        .filter(method -> method.getValue().refusal != null)
        .limit(METHODS_SHOWN)
        .forEach(method -> line("", "  %s: %s", method.getKey(), method.getValue().refusal));
  }

  private static String describe(Map<String, Long> reasons) {
    return reasons.isEmpty()
        ? ""
        : reasons.entrySet().stream()
            .map(reason -> String.format(Locale.ROOT, "%,d %s", reason.getValue(), reason.getKey()))
            .collect(Collectors.joining(", ", " (", ")"));
  }

  private long sum(ToLongFunction<CompilerHistory.Entry> figure) {
    return history.methods.values().stream().mapToLong(figure).sum();
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void line(String label, String format, @Nullable Object... figures) {
    out.printf("  %-17s%s%n", label, String.format(Locale.ROOT, format, figures));
  }
}
