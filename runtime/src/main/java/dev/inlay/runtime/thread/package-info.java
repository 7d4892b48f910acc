/**
 * Threads, their stacks and handles, safepoints and monitors. May use the heap, the method area and
 * calls.
 */
@NullMarked
package dev.inlay.runtime.thread;

import org.jspecify.annotations.NullMarked;
