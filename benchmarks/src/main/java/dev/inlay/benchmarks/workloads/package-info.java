/** Inputs that workloads share. Each subpackage is one group of workloads; they may use `guest`. */
@NullMarked
package dev.inlay.benchmarks.workloads;

import org.jspecify.annotations.NullMarked;
