/** Workloads that are reported but kept out of the geometric mean. */
@NullMarked
package dev.inlay.benchmarks.workloads.apart;

import org.jspecify.annotations.NullMarked;
