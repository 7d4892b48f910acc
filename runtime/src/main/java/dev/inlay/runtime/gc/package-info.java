/**
 * Connects the collector to the machine: roots, references, class unloading and the log. May use
 * the heap, threads and the method area.
 */
@NullMarked
package dev.inlay.runtime.gc;

import org.jspecify.annotations.NullMarked;
