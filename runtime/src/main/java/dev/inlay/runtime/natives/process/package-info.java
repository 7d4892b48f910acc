/**
 * The natives for child processes, the environment and the time zone. May use the core, {@code
 * host} and {@code natives.io}.
 */
@NullMarked
package dev.inlay.runtime.natives.process;

import org.jspecify.annotations.NullMarked;
