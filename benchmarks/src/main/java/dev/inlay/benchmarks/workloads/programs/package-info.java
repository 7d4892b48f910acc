/** Published programs, unmodified, each doing a small job again and again. */
@NullMarked
package dev.inlay.benchmarks.workloads.programs;

import org.jspecify.annotations.NullMarked;
