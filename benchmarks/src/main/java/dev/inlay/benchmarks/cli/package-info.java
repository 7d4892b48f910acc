/** The command line of bin/inlay-bench. It may use every other package here. */
@NullMarked
package dev.inlay.benchmarks.cli;

import org.jspecify.annotations.NullMarked;
