/** One workload for each thing that every Java program does. */
@NullMarked
package dev.inlay.benchmarks.workloads.basic;

import org.jspecify.annotations.NullMarked;
