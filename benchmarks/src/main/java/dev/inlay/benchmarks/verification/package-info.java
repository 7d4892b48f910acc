/** Measures how the time to define and verify a class grows with its size, on any JVM. */
@NullMarked
package dev.inlay.benchmarks.verification;

import org.jspecify.annotations.NullMarked;
