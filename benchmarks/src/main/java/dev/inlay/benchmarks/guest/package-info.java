/** The code that runs inside a measured JVM. It uses only java.base, and little of that. */
@NullMarked
package dev.inlay.benchmarks.guest;

import org.jspecify.annotations.NullMarked;
