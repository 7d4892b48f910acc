/** Loops and recursion over primitives and their arrays. */
@NullMarked
package dev.inlay.benchmarks.workloads.numeric;

import org.jspecify.annotations.NullMarked;
