package dev.inlay.runtime.events;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Code that has just been installed.
 *
 * @param hostBytes the length of the host bytecode that the templates produced
 * @param nanos how long compiling took
 * @param listing writes the code out, also later; null unless the machine's options ask for it
 */
public record Compilation(
    CodeName code, int hostBytes, long nanos, @Nullable Supplier<List<ListingRow>> listing) {}
