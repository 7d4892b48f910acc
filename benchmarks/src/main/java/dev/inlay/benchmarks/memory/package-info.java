/** Measures the collector and threads beside HotSpot's Serial collector, one process a figure. */
@NullMarked
package dev.inlay.benchmarks.memory;

import org.jspecify.annotations.NullMarked;
