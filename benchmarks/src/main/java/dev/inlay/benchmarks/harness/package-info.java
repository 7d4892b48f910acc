/** Launches the measured JVMs and times them under JMH. It may use `guest`, `jmh` and `results`. */
@NullMarked
package dev.inlay.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
