/**
 * The natives of {@code java.io}, and the descriptor table and blocking calls that all input and
 * output share. May use the core and {@code host}.
 */
@NullMarked
package dev.inlay.runtime.natives.io;

import org.jspecify.annotations.NullMarked;
