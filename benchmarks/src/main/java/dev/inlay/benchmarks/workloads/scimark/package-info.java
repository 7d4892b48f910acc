/** The five kernels of NIST's SciMark 2, called in its published jar at its small problem sizes. */
@NullMarked
package dev.inlay.benchmarks.workloads.scimark;

import org.jspecify.annotations.NullMarked;
