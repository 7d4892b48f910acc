/** Measures what it costs a host to open, hold, call and close guests. */
@NullMarked
package dev.inlay.benchmarks.embedding;

import org.jspecify.annotations.NullMarked;
