package dev.inlay.benchmarks.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What only Inlay can tell about a workload.
 *
 * @param instructions guest bytecodes an operation, from a run of their own
 * @param methods the hottest first, from a run of their own
 */
public record Diagnostics(
    @Nullable GuestMemory memory, @Nullable Double instructions, List<HotMethod> methods) {
  public static final Diagnostics NONE = new Diagnostics(null, null, List.of());
}
