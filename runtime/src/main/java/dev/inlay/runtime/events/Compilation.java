package dev.inlay.runtime.events;

/**
 * Code that has just been installed.
 *
 * @param hostBytes the length of the host bytecode that the templates produced
 * @param nanos how long compiling took
 */
public record Compilation(CodeName code, int hostBytes, long nanos) {}
