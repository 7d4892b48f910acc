/** Everyday uses of the JDK's class library. */
@NullMarked
package dev.inlay.benchmarks.workloads.library;

import org.jspecify.annotations.NullMarked;
