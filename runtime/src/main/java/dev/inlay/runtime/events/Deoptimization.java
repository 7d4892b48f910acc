package dev.inlay.runtime.events;

import dev.inlay.runtime.code.Location;

/**
 * A compiled frame has left for the interpreter.
 *
 * @param reason one lower-case word, such as {@code exception} or {@code unreached}
 * @param location the guest instruction, which may be in an inlined method
 */
public record Deoptimization(CodeName code, String reason, Location location) {}
